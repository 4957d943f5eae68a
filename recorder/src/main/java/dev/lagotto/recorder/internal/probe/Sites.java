package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.Exercise;
import org.jspecify.annotations.Nullable;

/** Marks the nodes that go polymorphic or megamorphic. Each keeps the worst that it was ever seen to be. */
public final class Sites {
    private Sites() {}

    static void note(Subject subject, Instance instance, States.@Nullable State state) {
        if (state == null || !(state.polymorphic() || state.megamorphic())) {
            return;
        }
        if (Exercise.covers(subject.holder.getRootNode())) {
            return;
        }
        Locator.Found found = instance.isSite() ? null : Locator.find(subject, true);
        synchronized (Scopes.LOCK) {
            if (found != null) {
                instance.settle(found);
            }
            if (state.megamorphic() && !instance.history.megamorphic) {
                History history = instance.history.copy();
                history.megamorphic = true;
                instance.remember(history);
            }
        }
    }

    /** Looks again at the nodes that may have cached a dispatcher: its owner, and those inlined there. */
    static void noteAbove(Node dispatcher) {
        Node node = dispatcher;
        do {
            node = node.getParent();
            for (Cell cell : Table.cells(node == null ? null : Slots.get(node))) {
                if (node != null && cell instanceof Instance instance) {
                    long tag = instance.key.tag & ~Key.BLANK;
                    Node inlined = instance.key.call.caller == Caller.INLINED ? Inlining.node(tag) : null;
                    if (inlined != null || instance.key.call.caller != Caller.INLINED) {
                        Subject subject = new Subject(node, inlined, tag);
                        note(subject, instance, States.read(subject));
                    }
                }
            }
        } while (node instanceof SpecializationDataNode || node instanceof Library);
    }
}
