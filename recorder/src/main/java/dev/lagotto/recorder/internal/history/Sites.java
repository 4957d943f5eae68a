package dev.lagotto.recorder.internal.history;

import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.recorder.data.SiteData.Kind;
import dev.lagotto.recorder.internal.history.History.Mark;
import dev.lagotto.recorder.internal.history.States.State;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.place.Locator;
import dev.lagotto.recorder.internal.place.SiteErrand;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.probe.Table;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.ProbedNode;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Marks the nodes that are worth a look. Each keeps the worst that it was ever seen to be. */
public final class Sites {
    /** Going from int to long to double, say, is what specialization is for. */
    private static final int FEW_SPECIALIZATIONS = 3;

    private Sites() {}

    /** Makes a site of a node that owns a helper which is one. Needs {@link Scopes#LOCK}. */
    public static void noteOwner(Instance instance, CountedType type) {
        if (instance.history.siteKind == null) {
            History history = instance.history.copy();
            history.siteKind = Kind.OWNER;
            history.giveTo(instance, type);
        }
    }

    static void note(ProbedNode subject, Instance instance, State state) {
        Kind kind = kindOf(state, instance.history);
        if (kind == null) {
            return;
        }
        RootNode root = subject.holder.getRootNode();
        boolean exercised = Exercise.covers(root);
        boolean needsSource = Exercise.covers(root, false);
        synchronized (Scopes.LOCK) {
            History history = instance.history.copy();
            if (!exercised && (history.siteKind == null || history.siteKind.compareTo(kind) < 0)) {
                history.siteKind = kind;
            }
            for (int slow = state.slow.nextSetBit(0); slow >= 0; slow = state.slow.nextSetBit(slow + 1)) {
                history.set(Mark.SLOW, slow, true);
            }
            history.giveTo(instance, subject.specialization().type);
            for (Cell cell : state.slow.isEmpty() ? List.<Cell>of() : Table.cells(subject.host)) {
                if (cell.instance == instance && !cell.key.slow && history.isSlow(cell.key.specialization())) {
                    cell.owner = Cell.NOBODY;
                }
            }
            if (!exercised && instance.place.site == null) {
                Locator.ask(new SiteErrand(instance, subject, needsSource));
            }
        }
    }

    /** Looks again at the nodes that may have cached a hand-written cache: its owner, and those inlined there. */
    static void lookAbove(Node cache) {
        Node node = cache;
        do {
            node = node.getParent();
            for (ProbedNode subject : node == null ? List.<ProbedNode>of() : subjects(node)) {
                Instance instance = subject.instance();
                State state = States.read(subject, false);
                if (instance != null && state != null) {
                    note(subject, instance, state);
                }
            }
        } while (node instanceof SpecializationDataNode || node instanceof Library);
    }

    private static List<ProbedNode> subjects(Node holder) {
        List<ProbedNode> subjects = new ArrayList<>();
        synchronized (Scopes.LOCK) {
            for (long id : Table.instances(holder).keySet()) {
                ProbedNode subject = ProbedNode.of(holder, id);
                if (subject != null) {
                    subjects.add(subject);
                }
            }
        }
        return subjects;
    }

    private static @Nullable Kind kindOf(State state, History history) {
        if (state.morphism == Morphism.MEGAMORPHIC) {
            return Kind.MEGAMORPHIC;
        }
        if (state.morphism == Morphism.POLYMORPHIC) {
            return Kind.POLYMORPHIC;
        }
        return history.specializations() > FEW_SPECIALIZATIONS ? Kind.RESPECIALIZING : null;
    }
}
