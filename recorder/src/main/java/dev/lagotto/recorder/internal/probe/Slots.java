package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.scope.Lane;
import org.jspecify.annotations.Nullable;

/**
 * The places in which a node keeps its cells: three chains, and a directory. An agent that comes before Truffle adds
 * them to {@link Node} as fields, and rewrites this class to use those. A loaded class can get no field, so otherwise a
 * weak map stands in.
 */
final class Slots {
    static final int CHAINS = 3;

    private static final boolean IN_FIELDS = isRewritten();
    private static final WeakNodeMap<Added> STAND_IN = new WeakNodeMap<>();

    /** The fields. The rewriting puts {@link Node} in the place of this class, wherever that is cast to. */
    private static final class Added {
        /** However a node is copied, this field of the copy is not the copy. */
        @Nullable
        Node lagotto$self;

        @Nullable
        Cell lagotto$chain0;

        @Nullable
        Cell lagotto$chain1;

        @Nullable
        Cell lagotto$chain2;

        @Nullable
        Directory lagotto$directory;
    }

    private Slots() {}

    /** What holds a node's fields, for the methods below; null if they are not its own. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable Object of(Node node) {
        if (IN_FIELDS) {
            return ((Added) (Object) node).lagotto$self == node ? node : null;
        }
        return lookUp(node);
    }

    /** As {@link #of}, but gives a node fields of its own if need be. */
    static Object own(Node node) {
        Object slots = of(node);
        if (slots == null) {
            slots = IN_FIELDS ? node : STAND_IN.put(node, new Added());
            clearChains(slots);
            ((Added) slots).lagotto$directory = null;
            if (IN_FIELDS) {
                ((Added) slots).lagotto$self = node;
            }
        }
        return slots;
    }

    /** Whether the node is a copy of one that has cells, and has none of its own yet. */
    static boolean isCopy(Node node) {
        return IN_FIELDS
                && of(node) == null
                && (chain(node, 0) != null
                        || chain(node, 1) != null
                        || chain(node, 2) != null
                        || directory(node) != null);
    }

    /** The one chain on which the calling thread's cell for a call can be. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable Cell chainFor(Node host, boolean inlined, int call, int qualifier) {
        Object slots = IN_FIELDS ? host : lookUp(host);
        if (slots == null || (IN_FIELDS && ((Added) slots).lagotto$self != host)) {
            return null;
        }
        Cell own = inlined ? null : chain(slots, call);
        if (own != null) {
            return own;
        }
        Directory directory = directory(slots);
        return directory == null ? null : directory.chain(call, qualifier, Lane.currentThread());
    }

    /** The call's number is a constant in compiled code, so this is the load of one field. */
    static @Nullable Cell chain(Object slots, int call) {
        int chain = call % CHAINS;
        return chain == 0
                ? ((Added) slots).lagotto$chain0
                : chain == 1 ? ((Added) slots).lagotto$chain1 : ((Added) slots).lagotto$chain2;
    }

    static void setChain(Object slots, int call, @Nullable Cell first) {
        switch (call % CHAINS) {
            case 0 -> ((Added) slots).lagotto$chain0 = first;
            case 1 -> ((Added) slots).lagotto$chain1 = first;
            default -> ((Added) slots).lagotto$chain2 = first;
        }
    }

    static void clearChains(Object slots) {
        for (int chain = 0; chain < CHAINS; chain++) {
            setChain(slots, chain, null);
        }
    }

    static @Nullable Directory directory(Object slots) {
        return ((Added) slots).lagotto$directory;
    }

    static void setDirectory(Object slots, Directory directory) {
        ((Added) slots).lagotto$directory = directory;
    }

    @TruffleBoundary
    private static @Nullable Object lookUp(Node node) {
        return STAND_IN.get(node);
    }

    private static boolean isRewritten() {
        return false;
    }
}
