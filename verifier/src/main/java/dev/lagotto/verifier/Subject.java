package dev.lagotto.verifier;

import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.access.Mount;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes fresh nodes, and says what the user's lambda receives for one. */
class Subject {
    private final Supplier<? extends @Nullable Node> factory;
    private @Nullable Node previous;

    /** The uncached version, if the user named it. */
    @Nullable
    Node uncached;

    Subject(Supplier<? extends @Nullable Node> factory) {
        this.factory = factory;
    }

    final Node create() {
        Node node = factory.get();
        if (node == null) {
            throw new MisuseException("The factory returned null. It must return a new node each time.");
        }
        if (node == previous || node.getParent() instanceof Mount) {
            throw new MisuseException("The factory returned the same "
                    + node.getClass().getSimpleName() + " twice. It must create a new cached node each time,"
                    + " as forNode(MyNodeGen::create) does.");
        }
        previous = node;
        return node;
    }

    /** Whether the DSL keeps a node's state in the fields of this class. */
    boolean isGenerated(Class<?> type) {
        return SpecializationDataNode.class.isAssignableFrom(type) || type.isAnnotationPresent(GeneratedBy.class);
    }

    /** Whether an int field of a generated class holds state bits, and not a cached value or a profile's count. */
    boolean holdsStateBits(Field field) {
        return field.getName().contains("state_");
    }

    /** The node whose execute method runs, given the node that holds the state. */
    Node executed(Node held) {
        return held;
    }

    Object receiver(Node held) {
        return held;
    }

    final Picture picture(Node held) {
        return new Picture(executed(held), held.isAdoptable() ? snapshots(held) : List.of());
    }

    List<NodeSnapshot> snapshots(Node held) {
        return TreeSnapshot.of(held).nodes();
    }
}
