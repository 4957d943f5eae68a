package dev.lagotto.recorder.internal.history;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.place.CallerErrand;
import dev.lagotto.recorder.internal.place.Locator;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.probe.Probe;
import dev.lagotto.recorder.internal.scope.Claims;
import dev.lagotto.recorder.internal.scope.Headroom;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.ProbedNode;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.ThreadState;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls besides {@link Probe}, whose parameters these share. Each may throw {@link
 * StackOverflowError} near the end of a stack, but only before it has changed anything.
 */
public final class Hooks {
    private Hooks() {}

    /** A node is about to specialize. */
    @TruffleBoundary
    public static void specializing(@Nullable Node target, @Nullable Node inlined, int call, int bci) {
        Node host = Probe.host(target, inlined);
        Lane lane = Claims.lane(host, call);
        if (lane != null) {
            Events.specializing(new ProbedNode(host, inlined, call, bci));
        }
    }

    /** A node that specializes compares the length of a cache with its limit. */
    @TruffleBoundary
    public static void limit(int entries, int limit, @Nullable Node target, @Nullable Node inlined, int call, int bci) {
        Lane lane = entries >= limit ? Claims.lane(Probe.host(target, inlined), call) : null;
        if (lane != null) {
            Events.cacheFull(new ProbedNode(target, inlined, call, bci), lane, entries);
        }
    }

    /** A node that specializes has compared its arguments with the one cache entry that it can hold. */
    @TruffleBoundary
    public static void onlyEntry(boolean matches, @Nullable Node target, @Nullable Node inlined, int call, int bci) {
        Lane lane = matches ? null : Claims.lane(Probe.host(target, inlined), call);
        if (lane != null) {
            Events.onlyEntryMissed(new ProbedNode(target, inlined, call, bci), lane);
        }
    }

    /** A node that specializes is about to compare its arguments with a shared cached value. */
    @TruffleBoundary
    public static void sharedValue(@Nullable Node target, @Nullable Node inlined, int call, int bci) {
        if (Claims.lane(Probe.host(target, inlined), call) != null) {
            Events.testsSharedValue(new ProbedNode(target, inlined, call, bci));
        }
    }

    /** A node has specialized, and now makes its call, which this counts. */
    @TruffleBoundary
    public static @Nullable Cell specialized(
            @Nullable Node target,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        if (!Scopes.anyOpen) {
            return null;
        }
        ThreadState thread = ThreadState.current();
        Lane lane = thread.lane();
        if (lane == null) {
            return null;
        }
        ProbedNode subject = new ProbedNode(target, inlined, call, bci);
        if (thread.muted) {
            Events.specializedMuted(subject);
            return null;
        }
        return Probe.hit(Events.specialized(subject, subject.key(a, b, c, d), lane), subject.host);
    }

    /** A counted call ended in its {@code rewriteOn} exception; {@code warm} if the node made it without specializing. */
    public static Throwable rewrote(Throwable thrown, @Nullable Cell cell, @Nullable Lane lane, boolean warm) {
        if (cell != null && lane != null) {
            rewroteBy(thrown.getClass(), cell, lane, warm);
        }
        return thrown;
    }

    /** A hand-written cache has changed: the dispatcher of a library, or the keys of a {@code DynamicObjectLibrary}. */
    @TruffleBoundary
    public static void cacheChanged(Node cache) {
        if (Scopes.anyOpen && ThreadState.current().lane() != null) {
            Headroom.require();
            Sites.lookAbove(cache);
        }
    }

    /** Notes who made an uncached call. */
    @TruffleBoundary
    public static void sampleCaller(Cell cell) {
        if (Headroom.isAmple()) {
            Locator.ask(new CallerErrand(cell.key.call.specialization.type, cell.lane.sinks));
        }
    }

    /** The state in which a library's assertion wrapper mutes its checks. */
    @TruffleBoundary
    public static ThreadState thread() {
        return ThreadState.current();
    }

    /** Stands for {@code library.accepts(receiver)} in an assertion. */
    @TruffleBoundary
    public static boolean acceptsMuted(Library library, Object receiver) {
        ThreadState thread = ThreadState.current();
        boolean was = thread.muted;
        thread.muted = true;
        try {
            return library.accepts(receiver);
        } finally {
            thread.muted = was;
        }
    }

    @TruffleBoundary
    private static void rewroteBy(Class<?> exception, Cell cell, Lane lane, boolean warm) {
        Headroom.require();
        Events.rewrote(cell, lane, exception, warm);
    }
}
