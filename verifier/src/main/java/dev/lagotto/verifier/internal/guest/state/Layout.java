package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeCloneable;
import com.oracle.truffle.api.nodes.RootNode;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to copy, compare and restore the objects of one class that hold a node's state. */
abstract class Layout {
    private static final ClassValue<@Nullable Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected @Nullable Layout computeValue(Class<?> type) {
            if (type.isArray()) {
                return ArrayLayout.INSTANCE;
            } else if (type == FrameDescriptor.class) {
                return SlotKindsLayout.INSTANCE;
            }
            return belongsToNodes(type) ? FieldLayout.of(type) : null;
        }
    };

    /** Is told the content of one object. A key names a field or an index. */
    interface Parts {
        /** A word of specialization bits. */
        void stateWord(int key, long bits);

        /** Anything else that tells states apart, reduced to a number. */
        void trait(int key, int value);

        void reference(int key, Object value);
    }

    /** Null for what is not the state of the node that refers to it: a guest value, another root, a shared node. */
    static @Nullable Layout ofPart(Object part) {
        if (part instanceof Node node && (node instanceof RootNode || !node.isAdoptable())) {
            return null;
        }
        return LAYOUTS.get(part.getClass());
    }

    static Layout ofRoot(RootNode root) {
        return Objects.requireNonNull(LAYOUTS.get(root.getClass()));
    }

    /** Nodes, profiles, cache entries, and classes that are declared inside a node. */
    private static boolean belongsToNodes(Class<?> type) {
        if (Node.class.isAssignableFrom(type) || NodeCloneable.class.isAssignableFrom(type)) {
            return true;
        } else if (TruffleObject.class.isAssignableFrom(type) || Enum.class.isAssignableFrom(type)) {
            return false;
        }
        Class<?> outer = type.getDeclaringClass();
        return outer != null && (Node.class.isAssignableFrom(outer) || type.isAnnotationPresent(GeneratedBy.class));
    }

    abstract Object copy(Object holder);

    abstract boolean differs(Object holder, Object copy);

    abstract void restore(Object holder, Object copy);

    abstract void describe(Object holder, Parts parts);

    /** For each state bit that is set, a way to clear it. */
    List<Runnable> bitClearers(Object holder) {
        return List.of();
    }

    final void forEachReference(Object holder, Consumer<Object> visitor) {
        describe(holder, new Parts() {
            @Override
            public void stateWord(int key, long bits) {}

            @Override
            public void trait(int key, int value) {}

            @Override
            public void reference(int key, Object value) {
                visitor.accept(value);
            }
        });
    }
}
