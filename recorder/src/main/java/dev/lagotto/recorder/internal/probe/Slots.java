package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * One place for each node in which to keep its first cell. An agent that comes before Truffle adds two fields to
 * {@link Node}, and rewrites this class to use them. A loaded class can get no field, so otherwise a weak map stands in.
 */
final class Slots {
    private static final boolean IN_FIELDS = isRewritten();
    private static final WeakNodeMap STAND_IN = new WeakNodeMap();

    /** Names the added fields for the compiler. The rewriting puts {@link Node} in its place. */
    private static final class Added {
        @Nullable
        Cell lagotto$cell;
        /** However a node is copied, this field of the copy is not the copy. */
        @Nullable
        Node lagotto$self;
    }

    private Slots() {}

    @SuppressWarnings("ReferenceEquality")
    static @Nullable Cell get(Node node) {
        if (IN_FIELDS) {
            return ((Added) (Object) node).lagotto$self == node ? ((Added) (Object) node).lagotto$cell : null;
        }
        return lookUp(node);
    }

    static void set(Node node, Cell first) {
        if (IN_FIELDS) {
            ((Added) (Object) node).lagotto$cell = first;
            ((Added) (Object) node).lagotto$self = node;
        } else {
            STAND_IN.put(node, first);
        }
    }

    /** Whether the node is a copy of one that has cells, and has none of its own yet. */
    static boolean isCopy(Node node) {
        return IN_FIELDS && get(node) == null && ((Added) (Object) node).lagotto$cell != null;
    }

    @TruffleBoundary
    private static @Nullable Cell lookUp(Node node) {
        return STAND_IN.get(node);
    }

    private static boolean isRewritten() {
        return false;
    }
}
