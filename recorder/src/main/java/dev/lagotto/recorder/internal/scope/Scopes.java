package dev.lagotto.recorder.internal.scope;

import dev.lagotto.recorder.internal.place.Locator;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The open scopes and the unsettled lanes of this JVM. */
public final class Scopes {
    /** Guards all that is off the fast path. No code of a language runs under it. */
    public static final Object LOCK = new Object();

    /** Not volatile: the fast path reads it. */
    public static boolean anyOpen;

    /** Whether every specialization in this JVM's life was seen, so that a node with no history is a fresh one. */
    static volatile boolean sawEverything;

    private static final int MOST_WAITING = 64;
    private static final List<Scope> OPEN = new ArrayList<>();
    /** The lanes that a new scope may have to retire. */
    private static final Set<Lane> CURRENT = new LinkedHashSet<>();
    /** The lanes that their threads have not left. */
    private static final Set<Lane> UNFINISHED = new LinkedHashSet<>();
    /** The lanes that wait only for the places of their nodes. */
    private static final Deque<Lane> FINISHED = new ArrayDeque<>();

    private static int sizeAfterSweep;
    private static int growth;
    private static WeakReference<Object> clearedByCollector = new WeakReference<>(null);

    private Scopes() {}

    public static boolean sawEverything() {
        return sawEverything;
    }

    static void open(Scope scope) {
        OPEN.add(scope);
        anyOpen = true;
        if (scope.threads != Scope.Threads.ENTERED) {
            for (Lane lane : CURRENT) {
                lane.retire();
            }
            CURRENT.clear();
        }
    }

    static void close(Scope scope) {
        OPEN.remove(scope);
        anyOpen = !OPEN.isEmpty();
        sawEverything = sawEverything && !covering(List.of(), true).isEmpty();
    }

    static List<Scope> covering(List<Scope> entered, boolean inTest) {
        synchronized (LOCK) {
            List<Scope> covering = new ArrayList<>();
            for (Scope scope : OPEN) {
                if (scope.covers(entered, inTest)) {
                    covering.add(scope);
                }
            }
            return covering;
        }
    }

    static Lane newLane(ThreadState thread, @Nullable RunningTest test) {
        synchronized (LOCK) {
            List<Sink> sinks = new ArrayList<>();
            for (Scope scope : thread.scopes()) {
                sinks.add(scope.sink());
            }
            Lane lane = new Lane(thread, Thread.currentThread().getName(), test == null ? "" : test.name, sinks);
            for (Sink sink : sinks) {
                sink.lanes.add(lane);
            }
            if (test != null && test.ended) {
                lane.retire();
            } else if (test != null) {
                test.lanes.add(lane);
            }
            CURRENT.add(lane);
            UNFINISHED.add(lane);
            grew();
            return lane;
        }
    }

    static void left(Lane lane) {
        boolean behind;
        synchronized (LOCK) {
            finish(lane);
            behind = FINISHED.size() > MOST_WAITING;
        }
        if (Headroom.isAmple()) {
            if (behind) {
                Locator.await();
            }
            synchronized (LOCK) {
                settleFinished();
            }
        }
    }

    /** Notes one more cell or lane. Sweeping pays only after a collection, and is paid for by the growth since the last. */
    static void grew() {
        growth++;
        if (growth >= 1024 + sizeAfterSweep / 8
                && (growth >= 1024 + sizeAfterSweep || clearedByCollector.refersTo(null))
                && Headroom.isAmple()) {
            sweep();
        }
    }

    /** Folds what dead threads and dead nodes counted into the tallies, so that memory follows the live ones. */
    private static void sweep() {
        clearedByCollector = new WeakReference<>(new Object());
        for (Lane lane : new ArrayList<>(UNFINISHED)) {
            if (lane.isFinished()) {
                finish(lane);
            }
        }
        settleFinished();
        settleDeadNodes();
        List<List<Instance>> dead = new ArrayList<>();
        for (Scope scope : OPEN) {
            dead.add(scope.sink().removeDead());
        }
        // A node may have died between the turns of two lanes, and must not be folded in two halves.
        sizeAfterSweep = settleDeadNodes();
        for (int i = 0; i < OPEN.size(); i++) {
            OPEN.get(i).sink().fold(dead.get(i));
            sizeAfterSweep += OPEN.get(i).sink().instances.size();
        }
        growth = 0;
    }

    private static int settleDeadNodes() {
        int left = 0;
        for (Collection<Lane> lanes : List.of(UNFINISHED, FINISHED)) {
            for (Lane lane : lanes) {
                lane.settleDeadNodes();
                left += 1 + lane.cells.size();
            }
        }
        return left;
    }

    private static void finish(Lane lane) {
        lane.leave();
        CURRENT.remove(lane);
        if (UNFINISHED.remove(lane)) {
            FINISHED.add(lane);
        }
    }

    static void settleFinished() {
        for (Iterator<Lane> lanes = FINISHED.iterator(); lanes.hasNext(); ) {
            Lane lane = lanes.next();
            if (Locator.hasDone(lane.errands)) {
                lanes.remove();
                lane.settle();
            }
        }
    }
}
