package dev.lagotto.recorder.internal.counters;

import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.io.Globs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The named counters as one recording sees them: what the cells of its threads gained while it covered them. */
public final class CounterTally {
    static final Object LOCK = new Object();
    private static final int FEW_THREADS = 64;
    private static final Set<CountingThread> THREADS = new HashSet<>();
    private static final Set<CounterTally> OPEN = new HashSet<>();
    private static int nextSweep = FEW_THREADS;
    private static List<String> leftOutEverywhere = List.of();

    private final boolean allThreads;
    private final List<String> leftOut;

    /** The threads covered now, each with its values when that began. */
    private final Map<CountingThread, long[]> covered = new HashMap<>();

    /** What threads counted that are no longer covered. */
    private long[] settled = {};

    private CounterTally(boolean allThreads, List<String> leftOut) {
        this.allThreads = allThreads;
        this.leftOut = new ArrayList<>(leftOut);
        this.leftOut.addAll(leftOutEverywhere);
    }

    /** Starts a tally of all threads, or else of those that {@link #enter}, but for names that match a pattern. */
    public static CounterTally start(boolean allThreads, List<String> leftOutThreads) {
        synchronized (LOCK) {
            CounterTally tally = new CounterTally(allThreads, leftOutThreads);
            if (allThreads) {
                for (CountingThread thread : THREADS) {
                    tally.cover(thread);
                }
            }
            OPEN.add(tally);
            CountingThread.counting = true;
            return tally;
        }
    }

    /** Leaves these threads out of every tally that starts from now on. */
    public static void leaveOutEverywhere(List<String> threads) {
        synchronized (LOCK) {
            leftOutEverywhere = threads;
        }
    }

    /** The caller holds the lock. */
    static void register(CountingThread thread) {
        if (THREADS.size() >= nextSweep) {
            THREADS.stream().filter(CountingThread::hasEnded).toList().forEach(CounterTally::retire);
            nextSweep = Math.max(FEW_THREADS, 2 * THREADS.size());
        }
        THREADS.add(thread);
        for (CounterTally tally : OPEN) {
            if (tally.allThreads) {
                tally.cover(thread);
            }
        }
    }

    /** Keeps the counts of a thread that has ended, and forgets the thread. The caller holds the lock. */
    static void retire(CountingThread ended) {
        THREADS.remove(ended);
        OPEN.forEach(tally -> tally.settle(ended));
    }

    /** Covers the calling thread. */
    public void enter() {
        synchronized (LOCK) {
            if (!allThreads && OPEN.contains(this)) {
                cover(CountingThread.current());
            }
        }
    }

    /** Stops covering the calling thread. */
    public void leave() {
        synchronized (LOCK) {
            if (!allThreads) {
                settle(CountingThread.current());
            }
        }
    }

    public void reset() {
        synchronized (LOCK) {
            settled = new long[0];
            covered.replaceAll((thread, earlier) -> thread.read());
        }
    }

    /** Stops counting. The values stay. */
    public void close() {
        synchronized (LOCK) {
            List.copyOf(covered.keySet()).forEach(this::settle);
            OPEN.remove(this);
            CountingThread.counting = !OPEN.isEmpty();
        }
    }

    /** Adds the counters that are not zero. */
    public RunData.Builder addTo(RunData.Builder data) {
        long[] sums;
        synchronized (LOCK) {
            sums = settled.clone();
            for (Map.Entry<CountingThread, long[]> thread : covered.entrySet()) {
                sums = plusGain(sums, thread.getKey().read(), thread.getValue());
            }
        }
        List<CounterId> names = CounterCells.names();
        for (int i = 0; i < sums.length; i++) {
            if (sums[i] != 0) {
                data.addCounter(names.get(i), sums[i]);
            }
        }
        return data;
    }

    private void cover(CountingThread thread) {
        for (String pattern : leftOut) {
            if (Globs.matches(pattern, thread.name)) {
                return;
            }
        }
        covered.computeIfAbsent(thread, CountingThread::read);
    }

    private void settle(CountingThread thread) {
        long[] earlier = covered.remove(thread);
        if (earlier != null) {
            settled = plusGain(settled, thread.read(), earlier);
        }
    }

    private static long[] plusGain(long[] sums, long[] now, long[] earlier) {
        long[] result = sums.length < now.length ? Arrays.copyOf(sums, now.length) : sums;
        for (int i = 0; i < now.length; i++) {
            result[i] += now[i] - (i < earlier.length ? earlier[i] : 0);
        }
        return result;
    }
}
