package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.host.Exercise;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ParameterContext;

/** The nodes and contexts of one test. */
final class NodesAndContexts {
    private final List<Object> testInstances;
    private final List<Slot> fields = new ArrayList<>();
    private final List<WatchedNode> nodes = new ArrayList<>();
    private final List<WatchedContext> contexts = new ArrayList<>();
    private boolean isDynamic;

    /** Takes the test's instance and those around it, the outermost first. */
    NodesAndContexts(List<Object> testInstances) {
        this.testInstances = testInstances;
    }

    /** New values for the fields that Lagotto filled. All else is shared, since the factory's lambdas hold it. */
    NodesAndContexts forDynamicTest() {
        NodesAndContexts next = new NodesAndContexts(testInstances);
        next.isDynamic = true;
        for (WatchedContext context : contexts) {
            Slot again = context.slot.refillable();
            if (again == null) {
                next.contexts.add(context.borrow());
            } else {
                next.fields.add(again);
            }
        }
        for (WatchedNode node : nodes) {
            Slot again = node.slot.refillable();
            if (again == null) {
                next.nodes.add(node.fromNow());
            } else {
                next.fields.add(again);
            }
        }
        return next;
    }

    void fillFields() {
        if (!isDynamic) {
            for (Object instance : testInstances) {
                Slot.addFields(instance, fields);
            }
        }
        // Contexts come first: a node's constructor may need one.
        for (Slot field : fields) {
            if (field.type() == Context.class) {
                fill(field);
            }
        }
        for (Slot field : fields) {
            if (field.type() != Context.class) {
                fill(field);
            }
        }
    }

    Object resolve(ParameterContext parameter) {
        Slot slot = Slot.of(parameter.getParameter());
        fill(slot);
        return Objects.requireNonNull(slot.get());
    }

    @SuppressWarnings("try") // The resource is only there to be left again.
    private void fill(Slot slot) {
        NodeUnderTest node = slot.annotation(NodeUnderTest.class);
        ContextUnderTest context = slot.annotation(ContextUnderTest.class);
        if (node == null) {
            contexts.add(WatchedContext.fill(slot, Objects.requireNonNull(context), testInstances));
            return;
        } else if (context != null) {
            throw new MisuseException("a " + slot.type().getSimpleName()
                    + " has both @NodeUnderTest and @ContextUnderTest; remove the one that does not fit");
        }
        // A factory may warm its node up.
        try (Exercise exercise = Exercise.inTest();
                WatchedContext.Entered entered = enterContext()) {
            nodes.add(WatchedNode.fill(slot, node, testInstances));
        }
    }

    /** Enters the first context that asks for it. Null if there is none. */
    WatchedContext.@Nullable Entered enterContext() {
        for (WatchedContext context : contexts) {
            if (context.isEntered()) {
                return context.enter();
            }
        }
        return null;
    }

    /** Notices nodes and contexts that an earlier method of the test has put into the fields. */
    void noticeAssignments() {
        for (WatchedContext context : contexts) {
            context.holdProgram();
        }
        for (WatchedNode node : nodes) {
            node.adoptIfAssigned();
        }
    }

    boolean isEmpty() {
        return nodes.isEmpty() && contexts.isEmpty();
    }

    List<WatchedNode> nodes() {
        return nodes;
    }

    List<WatchedContext> contexts() {
        return contexts;
    }

    void release() {
        for (WatchedNode node : nodes) {
            node.release();
        }
        for (Slot field : fields) {
            field.release();
        }
        for (WatchedContext context : contexts) {
            context.close();
        }
    }
}
