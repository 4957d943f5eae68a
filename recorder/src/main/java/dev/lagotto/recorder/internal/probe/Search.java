package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.scope.Claims;
import dev.lagotto.recorder.internal.scope.Lane;
import org.jspecify.annotations.Nullable;

/** Counts a call that its {@link Probe} found no cell for: in one further down the chain, or else in a new one. */
final class Search {
    /** HotSpot inlines a method into itself once, and no deeper. */
    private static final int DETOUR = 2;

    private Search() {}

    /** Takes the classes of the arguments, padded with null. Past four, {@code d} is an array. */
    @TruffleBoundary
    static @Nullable Cell count(
            Node host,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        return outOfLine(DETOUR, host, inlined, call, bci, a, b, c, d);
    }

    /** With this code inlined, probes would be too large to be inlined themselves. Only the JDK can forbid it outright. */
    private static @Nullable Cell outOfLine(
            int detour,
            Node host,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        if (detour > 0) {
            return outOfLine(detour - 1, host, inlined, call, bci, a, b, c, d);
        }
        int qualifier = Table.qualifier(inlined, bci);
        int thread = Lane.currentThread();
        Cell cell = Slots.chainFor(host, inlined != null, call, qualifier);
        while (cell != null && !(cell.isOf(call, qualifier) && cell.owner == thread && cell.key.matches(a, b, c, d))) {
            cell = cell.next;
        }
        if (cell == null) {
            cell = Claims.cellFor(host, inlined, call, bci, a, b, c, d);
        }
        return cell == null || cell.lane.thread.muted ? null : Probe.hit(cell, host);
    }
}
