package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.history.Hooks;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.scope.Claims;
import dev.lagotto.recorder.internal.scope.Lane;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls to count. A warm node finds its thread's own {@link Cell} in one of its own fields, and
 * adds one to it. See {@link Table}.
 *
 * <p>The partial evaluator inlines this class into guest code. So it has no loop, never deoptimizes, and lets only
 * the classes of arguments pass a boundary, which leaves the values free of allocation. Compiled code takes a node's
 * cells for constants. A stale one only misses, and the search then reads them anew.
 *
 * <p>In each method {@code host} is the node that carries the count, {@code inlined} is the inlined node that runs on
 * it, if any, {@code call} is the number of the {@link Call}, and {@code bci} is that of the instruction, or -1.
 */
public final class Probe {
    private static final int SAMPLED_BITS = (1 << 14) - 1;

    private static @Nullable Node sharedHost;

    private Probe() {}

    /** Counts a call whose arguments are all primitive. Those below take its reference arguments. */
    public static @Nullable Cell count(@Nullable Node target, @Nullable Node inlined, int call, int bci) {
        return count(0, target, inlined, call, bci, null, null, null, null, null);
    }

    public static @Nullable Cell count(
            @Nullable Node target, @Nullable Node inlined, int call, int bci, @Nullable Object a) {
        return count(1, target, inlined, call, bci, a, null, null, null, null);
    }

    public static @Nullable Cell count(
            @Nullable Node target, @Nullable Node inlined, int call, int bci, @Nullable Object a, @Nullable Object b) {
        return count(2, target, inlined, call, bci, a, b, null, null, null);
    }

    public static @Nullable Cell count(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c) {
        return count(3, target, inlined, call, bci, a, b, c, null, null);
    }

    public static @Nullable Cell count(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        return count(4, target, inlined, call, bci, a, b, c, d, null);
    }

    /** Past four, the fourth and all later ones come in an array. */
    public static @Nullable Cell count(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object[] rest) {
        return count(3, target, inlined, call, bci, a, b, c, null, rest);
    }

    /** The class of an argument; {@code void} for null. */
    public static Class<?> classOf(@Nullable Object value) {
        return value == null ? void.class : value.getClass();
    }

    /** The host of an inlined node. One without state may be given no target. */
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

    /** The arity is a constant where this is inlined, so the tests of the arguments that a call lacks fold away. */
    private static @Nullable Cell count(
            int arity,
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object @Nullable [] rest) {
        Node host = host(target, inlined);
        int qualifier = inlined == null ? bci + 1 : Table.inlining(inlined);
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        if (cell != null) {
            if (fits(cell, arity, call, qualifier, a, b, c, d, rest)) {
                return hit(cell, host);
            }
            cell = cell.next;
            if (cell != null && fits(cell, arity, call, qualifier, a, b, c, d, rest)) {
                return hit(cell, host);
            }
        }
        return search(
                host,
                inlined,
                call,
                bci,
                arity < 1 ? null : classOf(a),
                arity < 2 ? null : classOf(b),
                arity < 3 ? null : classOf(c),
                rest != null ? classesOf(rest) : arity < 4 ? null : classOf(d));
    }

    @ExplodeLoop
    private static Object[] classesOf(@Nullable Object[] values) {
        Object[] classes = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            classes[i] = classOf(values[i]);
        }
        return classes;
    }

    /** Counts in a cell of the calling thread. */
    @SuppressWarnings("ReachabilityFenceUsage") // An increment cannot throw.
    public static Cell hit(Cell cell, Node host) {
        cell.count++;
        // The counts of a dead node are final.
        Reference.reachabilityFence(host);
        return cell;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean fits(
            Cell cell,
            int arity,
            int call,
            int qualifier,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object @Nullable [] rest) {
        return cell.call == call
                && (qualifier == 0 || cell.key.qualifier == qualifier)
                && (arity < 1 || likely(is(cell.key.a, a)))
                && (arity < 2 || likely(is(cell.key.b, b)))
                && (arity < 3 || likely(is(cell.key.c, c)))
                && (arity < 4 || likely(is(cell.key.d, d)))
                && (rest == null || likely(are(cell.key.rest, rest)))
                && likely(cell.owner == Lane.currentThread())
                && !(Muting.IS_NEEDED && cell.lane.thread.muted);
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

    /** The partial evaluator has no profile of this code, and would lay it out for a miss as often as for a hit. */
    private static boolean likely(boolean condition) {
        return CompilerDirectives.injectBranchProbability(CompilerDirectives.FASTPATH_PROBABILITY, condition);
    }

    @TruffleBoundary
    private static @Nullable Cell search(
            Node host,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        int qualifier = inlined == null ? bci + 1 : Table.inlining(inlined);
        int thread = Lane.currentThread();
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        while (cell != null
                && !(cell.call == call
                        && cell.owner == thread
                        && cell.key.qualifier == qualifier
                        && cell.key.matches(a, b, c, d))) {
            cell = cell.next;
        }
        if (cell == null) {
            cell = Claims.cellFor(host, inlined, call, bci, a, b, c, d);
        }
        return cell == null || cell.lane.thread.muted ? null : hit(cell, host);
    }

    @TruffleBoundary
    private static synchronized Node newSharedHost() {
        if (sharedHost == null) {
            sharedHost = new Node() {};
        }
        return sharedHost;
    }
}
