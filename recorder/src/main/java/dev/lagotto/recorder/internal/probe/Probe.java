package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.history.Hooks;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.scope.Claims;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.lang.ref.Reference;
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

    /** Counts a call whose arguments are all primitive. */
    public static @Nullable Cell count(Node host, @Nullable Node inlined, int call, int bci) {
        return count(0, host, inlined, call, bci, null, null, null, null);
    }

    /** Counts a call with one reference argument. */
    public static @Nullable Cell count(Node host, @Nullable Node inlined, int call, int bci, @Nullable Object a) {
        return count(1, host, inlined, call, bci, classOf(a), null, null, null);
    }

    /** Counts a call with two reference arguments. */
    public static @Nullable Cell count(
            Node host, @Nullable Node inlined, int call, int bci, @Nullable Object a, @Nullable Object b) {
        return count(2, host, inlined, call, bci, classOf(a), classOf(b), null, null);
    }

    /** Counts a call, given the classes of its arguments, padded with null. Past four, {@code d} is an array. */
    public static @Nullable Cell countClasses(
            Node host, @Nullable Node inlined, int call, int bci, Object a, Object b, Object c, @Nullable Object d) {
        return count(Key.WIDTH, host, inlined, call, bci, a, b, c, d);
    }

    /** The class of an argument; {@code void} for null. */
    public static Class<?> classOf(@Nullable Object value) {
        return value == null ? void.class : value.getClass();
    }

    /** The host of an inlined node. One without state may be given no target. */
    public static Node host(@Nullable Node target, Node inlined) {
        return target == null ? inlined : target;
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
            Node host,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        Object slots = inlined == null ? Slots.of(host) : null;
        Cell cell = slots == null ? null : Slots.chain(slots, call);
        if (cell != null) {
            int thread = Lane.currentThread();
            if (fits(cell, arity, call, bci + 1, thread, a, b, c, d)) {
                return hit(cell, host);
            }
            cell = cell.next;
            if (cell != null && fits(cell, arity, call, bci + 1, thread, a, b, c, d)) {
                return hit(cell, host);
            }
        }
        return countListed(arity, host, inlined, call, bci, a, b, c, d);
    }

    /** A method of its own, so that code in which it is rare stays small enough to be inlined. */
    private static @Nullable Cell countListed(
            int arity,
            Node host,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        Object slots = Slots.of(host);
        Directory directory = slots == null ? null : Slots.directory(slots);
        if (directory != null) {
            int qualifier = inlined == null ? bci + 1 : Table.inlining(inlined);
            int thread = Lane.currentThread();
            int home = directory.home(call, qualifier, thread);
            Cell cell = directory.at(home);
            if (fits(cell, arity, call, qualifier, thread, a, b, c, d)) {
                return hit(cell, host);
            }
            cell = directory.at(home + 1);
            if (fits(cell, arity, call, qualifier, thread, a, b, c, d)) {
                return hit(cell, host);
            }
        }
        return Scopes.anyOpen ? search(host, inlined, call, bci, a, b, c, d) : null;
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
            int thread,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        return cell.call == call
                && (qualifier == 0 || cell.key.qualifier == qualifier)
                && (arity < 1 || likely(cell.key.a == a))
                && (arity < 2 || likely(cell.key.b == b))
                && (arity < 3 || likely(cell.key.c == c && cell.key.d == d))
                && likely(cell.owner == thread)
                && !(Muting.IS_NEEDED && cell.lane.thread.muted);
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
        Cell cell = Table.find(host, call, inlined == null ? bci + 1 : Table.inlining(inlined), a, b, c, d);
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
