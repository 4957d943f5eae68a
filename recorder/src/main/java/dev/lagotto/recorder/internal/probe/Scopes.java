package dev.lagotto.recorder.internal.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The open scopes and the live lanes of this JVM. */
final class Scopes {
    /** Guards all that is off the fast path. No code of a language, and no class file, is touched under it. */
    static final Object LOCK = new Object();

    /** Not volatile: the fast path reads it. */
    static boolean anyOpen;

    /** Whether every specialization in this JVM's life was seen, so that a node with no history is a fresh one. */
    static volatile boolean sawEverything;

    private static final List<Scope> OPEN = new ArrayList<>();
    private static final Set<Lane> LANES = new HashSet<>();
    private static final Map<List<Sink>, Lane> POOLS = new HashMap<>();
    private static int sweepLanesAt = 64;

    private Scopes() {}

    static void open(Scope scope) {
        OPEN.add(scope);
        anyOpen = true;
        changed(scope);
    }

    static void close(Scope scope) {
        OPEN.remove(scope);
        anyOpen = !OPEN.isEmpty();
        sawEverything = sawEverything && !covering(List.of()).isEmpty();
        changed(scope);
    }

    /** Retires the lanes that a scope's start, reset or end concerns. */
    static void changed(Scope scope) {
        for (Iterator<Lane> lanes = LANES.iterator(); lanes.hasNext(); ) {
            Lane lane = lanes.next();
            if (scope.coversAllThreads || lane.feeds(scope.sink())) {
                lane.retire();
                lanes.remove();
            }
        }
        for (Iterator<Lane> pools = POOLS.values().iterator(); pools.hasNext(); ) {
            if (pools.next().feeds(scope.sink())) {
                pools.remove();
            }
        }
    }

    static List<Scope> covering(List<Scope> entered) {
        synchronized (LOCK) {
            List<Scope> covering = new ArrayList<>();
            for (Scope scope : OPEN) {
                if (scope.coversAllThreads || entered.contains(scope)) {
                    covering.add(scope);
                }
            }
            return covering;
        }
    }

    static Lane newLane(String test, List<Scope> entered) {
        synchronized (LOCK) {
            List<Sink> sinks = new ArrayList<>();
            for (Scope scope : covering(entered)) {
                sinks.add(scope.sink());
            }
            if (LANES.size() >= sweepLanesAt) {
                dropLanesOfDeadThreads();
            }
            Lane lane = new Lane(Thread.currentThread(), test, sinks);
            LANES.add(lane);
            return lane;
        }
    }

    static void drop(Lane lane) {
        synchronized (LOCK) {
            lane.leave();
            LANES.remove(lane);
        }
    }

    /** The one lane in which finished counts for these sinks are pooled. */
    static Lane pool(List<Sink> sinks) {
        Lane pool = POOLS.get(sinks);
        if (pool == null) {
            pool = new Lane(null, "", sinks);
            POOLS.put(sinks, pool);
        }
        return pool;
    }

    private static void dropLanesOfDeadThreads() {
        for (Lane lane : List.copyOf(LANES)) {
            if (lane.isFinished()) {
                drop(lane);
            }
        }
        sweepLanesAt = 2 * LANES.size() + 16;
    }
}
