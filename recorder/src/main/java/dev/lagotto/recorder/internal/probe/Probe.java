package dev.lagotto.recorder.internal.probe;

import static dev.lagotto.recorder.internal.probe.Table.likely;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls. A warm node finds its thread's own {@link Cell} in its slot, and adds one to it.
 *
 * <p>The partial evaluator inlines this class into guest code. So it has no loop, never deoptimizes, and lets only
 * the classes of arguments pass a boundary, which leaves the values free of allocation. Compiled code takes the slot
 * for a constant. A stale one only misses, and the search then reads it anew.
 *
 * <p>In each method {@code host} is the node that carries the count, {@code slot} is what its slot holds,
 * {@code inlined} is the inlined node that runs on it, if any, and {@code tag} names the {@link Call}.
 */
public final class Probe {
    private Probe() {}

    /** Counts a call whose arguments are all primitive. */
    public static @Nullable Cell count(@Nullable Object slot, Node host, @Nullable Node inlined, long tag) {
        Cell cell = Table.first(slot, tag);
        return cell != null ? hit(cell, host) : miss(slot, host, inlined, tag, null, null, null, null, null, null);
    }

    /** Counts a call with one reference argument. */
    public static @Nullable Cell count(
            @Nullable Object slot, Node host, @Nullable Node inlined, long tag, @Nullable Object a) {
        Cell cell = Table.first(slot, tag);
        return cell != null && likely(cell.key.a == classOf(a))
                ? hit(cell, host)
                : miss(slot, host, inlined, tag, classOf(a), null, null, null, null, null);
    }

    /** Counts a call with two reference arguments. */
    public static @Nullable Cell count(
            @Nullable Object slot,
            Node host,
            @Nullable Node inlined,
            long tag,
            @Nullable Object a,
            @Nullable Object b) {
        Cell cell = Table.first(slot, tag);
        return cell != null && likely(cell.key.a == classOf(a) && cell.key.b == classOf(b))
                ? hit(cell, host)
                : miss(slot, host, inlined, tag, classOf(a), classOf(b), null, null, null, null);
    }

    /**
     * Counts a call with more, given their classes and padded with null. Past six, {@code f} is an array of the rest.
     */
    public static @Nullable Cell countClasses(
            @Nullable Object slot,
            Node host,
            @Nullable Node inlined,
            long tag,
            Object a,
            Object b,
            Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        Cell cell = Table.first(slot, tag);
        return cell != null && likely(cell.key.holds(a, b, c, d, e, f))
                ? hit(cell, host)
                : miss(slot, host, inlined, tag, a, b, c, d, e, f);
    }

    /** The class of an argument; {@code void} for null. */
    public static Class<?> classOf(@Nullable Object value) {
        return value == null ? void.class : value.getClass();
    }

    /** The host of an inlined node. One without state may be given no target. */
    public static Node host(@Nullable Node target, Node inlined) {
        return target == null ? inlined : target;
    }

    /** The host of uncached code that has no node at hand. */
    public static Node sharedHost() {
        return StandIn.SHARED;
    }

    /** Adds to a tag which inlined node it is, once the slot of that node knows. */
    public static long tag(@Nullable Object slotOfInlined, long tag) {
        return slotOfInlined instanceof Inlining inlining ? inlining.tag | tag : tag;
    }

    /** Adds to a tag which instruction it is. */
    public static long tag(long tag, int bytecodeIndex) {
        return (bytecodeIndex + 1L) << Integer.SIZE | tag;
    }

    /** A node was cloned, slot and all. */
    @TruffleBoundary
    public static Object copied(Object copy) {
        Slots.copied((Node) copy);
        return copy;
    }

    /** A node is about to specialize. */
    @TruffleBoundary
    public static void specializing(Node host, @Nullable Node inlined, long tag) {
        Events.specializing(host, inlined, tag);
    }

    /** A node that specializes compares the length of a cache with its limit. */
    @TruffleBoundary
    public static void limit(int entries, int limit, Node host, @Nullable Node inlined, long tag) {
        if (entries >= limit) {
            Events.cacheFull(host, inlined, tag, false);
        }
    }

    /** A node that specializes has compared its arguments with the one cache entry that it can hold. */
    @TruffleBoundary
    public static void onlyEntry(boolean matches, Node host, @Nullable Node inlined, long tag) {
        if (!matches) {
            Events.cacheFull(host, inlined, tag, true);
        }
    }

    /** A node has specialized, and the call that was just counted comes next. */
    @TruffleBoundary
    public static void specialized(@Nullable Cell cell, Node host, @Nullable Node inlined) {
        if (cell != null) {
            Events.specialized(cell, host, inlined);
        }
    }

    /** The dispatcher of a library has passed its limit. */
    @TruffleBoundary
    public static void dispatchesUncached(Node dispatcher) {
        if (Scopes.anyOpen) {
            Sites.noteAbove(dispatcher);
        }
    }

    /** A counted call ended in its {@code rewriteOn} exception; {@code warm} if the node made it without specializing. */
    public static Throwable rewrote(Throwable thrown, @Nullable Cell cell, boolean warm) {
        if (cell != null) {
            rewroteBy(thrown.getClass(), cell, warm);
        }
        return thrown;
    }

    @TruffleBoundary
    private static void rewroteBy(Class<?> exception, Cell cell, boolean warm) {
        Events.rewrote(cell, exception, warm);
    }

    @SuppressWarnings("ReachabilityFenceUsage") // An increment cannot throw.
    private static Cell hit(Cell cell, Node host) {
        cell.count++;
        // The counts of a dead node are final.
        Reference.reachabilityFence(host);
        return cell;
    }

    private static @Nullable Cell miss(
            @Nullable Object slot,
            Node host,
            @Nullable Node inlined,
            long tag,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        return Scopes.anyOpen ? search(slot, host, inlined, tag, a, b, c, d, e, f) : null;
    }

    @TruffleBoundary
    private static @Nullable Cell search(
            @Nullable Object slot,
            Node host,
            @Nullable Node inlined,
            long tag,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        Cell cell = Table.find(slot, tag, a, b, c, d, e, f);
        if (cell == null) {
            cell = Table.find(Slots.get(host), tag, a, b, c, d, e, f);
        }
        if (cell == null) {
            cell = Cells.obtain(host, inlined, tag, a, b, c, d, e, f);
        }
        return cell == null ? null : hit(cell, host);
    }
}
