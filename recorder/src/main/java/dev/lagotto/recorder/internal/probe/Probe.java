package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.history.Hooks;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.scope.Lane;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls to count. A warm node finds its thread's own {@link Cell} at the head of a chain, and
 * adds one to it. See {@link Table}.
 *
 * <p>The partial evaluator inlines this class into guest code. So it never deoptimizes, and lets only the classes of
 * arguments pass a boundary, which leaves the values free of allocation. Compiled code takes a node's cells for
 * constants. A stale one only misses, and the {@link Search} then reads them anew.
 *
 * <p>Each number of reference arguments has a method of its own. One for all would compile to more than HotSpot
 * inlines. Small methods around it would be inlined by its first compiler, and enlarge the frames of a guest's recursion.
 *
 * <p>In each method {@code target} is the node that carries the count, {@code inlined} is the inlined node that runs on
 * it, if any, {@code call} is the number of the {@link Call}, and {@code bci} is that of the instruction, or -1.
 */
public final class Probe {
    private static final int SAMPLED_BITS = (1 << 14) - 1;
    /** How many cells of a chain a probe tries before it searches. */
    private static final int TRIES = 2;

    private static @Nullable Node sharedHost;

    private Probe() {}

    /** Counts a call whose arguments are all primitive. Those below take its reference arguments. */
    @ExplodeLoop
    public static @Nullable Cell count(@Nullable Node target, @Nullable Node inlined, int call, int bci) {
        Node host = host(target, inlined);
        int qualifier = Table.qualifier(inlined, bci);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        for (int i = 0; i < TRIES && cell != null; i++, cell = cell.next) {
            if (cell.isOf(call, qualifier) && likely(isOwn(cell))) {
                return hit(cell, host);
            }
        }
        return Search.count(host, inlined, call, bci, null, null, null, null);
    }

    @ExplodeLoop
    public static @Nullable Cell count(
            @Nullable Node target, @Nullable Node inlined, int call, int bci, @Nullable Object a) {
        Node host = host(target, inlined);
        int qualifier = Table.qualifier(inlined, bci);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        for (int i = 0; i < TRIES && cell != null; i++, cell = cell.next) {
            if (cell.isOf(call, qualifier) && likely(is(cell.key.a, a)) && likely(isOwn(cell))) {
                return hit(cell, host);
            }
        }
        return Search.count(host, inlined, call, bci, classOf(a), null, null, null);
    }

    @ExplodeLoop
    public static @Nullable Cell count(
            @Nullable Node target, @Nullable Node inlined, int call, int bci, @Nullable Object a, @Nullable Object b) {
        Node host = host(target, inlined);
        int qualifier = Table.qualifier(inlined, bci);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        for (int i = 0; i < TRIES && cell != null; i++, cell = cell.next) {
            if (cell.isOf(call, qualifier)
                    && likely(is(cell.key.a, a))
                    && likely(is(cell.key.b, b))
                    && likely(isOwn(cell))) {
                return hit(cell, host);
            }
        }
        return Search.count(host, inlined, call, bci, classOf(a), classOf(b), null, null);
    }

    @ExplodeLoop
    public static @Nullable Cell count(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c) {
        Node host = host(target, inlined);
        int qualifier = Table.qualifier(inlined, bci);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        for (int i = 0; i < TRIES && cell != null; i++, cell = cell.next) {
            if (cell.isOf(call, qualifier)
                    && likely(is(cell.key.a, a))
                    && likely(is(cell.key.b, b))
                    && likely(is(cell.key.c, c))
                    && likely(isOwn(cell))) {
                return hit(cell, host);
            }
        }
        return Search.count(host, inlined, call, bci, classOf(a), classOf(b), classOf(c), null);
    }

    @ExplodeLoop
    public static @Nullable Cell count(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        Node host = host(target, inlined);
        int qualifier = Table.qualifier(inlined, bci);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        for (int i = 0; i < TRIES && cell != null; i++, cell = cell.next) {
            if (cell.isOf(call, qualifier)
                    && likely(is(cell.key.a, a))
                    && likely(is(cell.key.b, b))
                    && likely(is(cell.key.c, c))
                    && likely(is(cell.key.d, d))
                    && likely(isOwn(cell))) {
                return hit(cell, host);
            }
        }
        return Search.count(host, inlined, call, bci, classOf(a), classOf(b), classOf(c), classOf(d));
    }

    /** Past four, the fourth and all later ones come in an array. */
    @ExplodeLoop
    public static @Nullable Cell count(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object[] rest) {
        Node host = host(target, inlined);
        int qualifier = Table.qualifier(inlined, bci);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        for (int i = 0; i < TRIES && cell != null; i++, cell = cell.next) {
            if (cell.isOf(call, qualifier)
                    && likely(is(cell.key.a, a))
                    && likely(is(cell.key.b, b))
                    && likely(is(cell.key.c, c))
                    && likely(are(cell.key.rest, rest))
                    && likely(isOwn(cell))) {
                return hit(cell, host);
            }
        }
        return Search.count(host, inlined, call, bci, classOf(a), classOf(b), classOf(c), classesOf(rest));
    }

    /** The class of an argument; {@code void} for null. */
    public static Class<?> classOf(@Nullable Object value) {
        return value == null ? void.class : value.getClass();
    }

    /** The node that carries a count. An inlined node without state may be given no target. */
    public static Node host(@Nullable Node target, @Nullable Node inlined) {
        return target != null ? target : Objects.requireNonNull(inlined);
    }

    /** The host of static code that has no node at hand. */
    public static Node sharedHost() {
        return sharedHost != null ? sharedHost : newSharedHost();
    }

    /** Follows the count of an uncached call, and now and then notes who made it. */
    public static @Nullable Cell sample(@Nullable Cell cell) {
        if (cell != null && !likely((cell.count & SAMPLED_BITS) != 0)) {
            Hooks.sampleCaller(cell);
        }
        return cell;
    }

    /** Whom a call was counted for, in case that it must be taken back. */
    public static @Nullable Lane laneOf(@Nullable Cell cell) {
        return cell == null ? null : cell.lane;
    }

    /** Counts in a cell of the calling thread. */
    @SuppressWarnings("ReachabilityFenceUsage") // An increment cannot throw.
    public static Cell hit(Cell cell, Node host) {
        cell.count++;
        // The counts of a dead node are final.
        Reference.reachabilityFence(host);
        return cell;
    }

    private static boolean isOwn(Cell cell) {
        return cell.owner == Lane.currentThread() && !(Muting.IS_NEEDED && cell.lane.thread.muted);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean is(@Nullable Object type, @Nullable Object value) {
        return value == null ? type == void.class : type == value.getClass();
    }

    @ExplodeLoop
    private static boolean are(Object[] types, @Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!is(types[i], values[i])) {
                return false;
            }
        }
        return true;
    }

    @ExplodeLoop
    private static Object[] classesOf(@Nullable Object[] values) {
        Object[] classes = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            classes[i] = classOf(values[i]);
        }
        return classes;
    }

    /** The partial evaluator has no profile of this code. It fails unless the result is a condition of an {@code if}. */
    private static boolean likely(boolean condition) {
        return CompilerDirectives.injectBranchProbability(CompilerDirectives.FASTPATH_PROBABILITY, condition);
    }

    @TruffleBoundary
    private static synchronized Node newSharedHost() {
        if (sharedHost == null) {
            sharedHost = new Node() {};
        }
        return sharedHost;
    }
}
