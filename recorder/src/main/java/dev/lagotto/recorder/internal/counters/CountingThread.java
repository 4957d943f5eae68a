package dev.lagotto.recorder.internal.counters;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A thread that has counted. It counts in the lane that its id picks, or in cells of its own if that was taken. */
final class CountingThread extends WeakReference<Thread> {
    static final int LANES = 128;

    private static final int NO_LANE = -1;
    private static final CountingThread NOBODY = new CountingThread(null, "", NO_LANE);

    /** Written under the tally's lock. A thread may read it without, since only it can make itself an owner. */
    private static final CountingThread[] OWNERS = new CountingThread[LANES];

    private static final ThreadLocal<CountingThread> CURRENT = new ThreadLocal<>();

    static volatile boolean counting;

    /** The name that the thread had when it first counted. */
    final String name;

    private final int lane;
    private volatile long[] ownCells = {};

    static {
        Arrays.fill(OWNERS, NOBODY);
    }

    private CountingThread(@Nullable Thread thread, String name, int lane) {
        super(thread);
        this.name = name;
        this.lane = lane;
    }

    @SuppressWarnings("deprecation") // Java 17 has no threadId().
    static int laneFor(Thread thread) {
        return (int) thread.getId() & (LANES - 1);
    }

    static boolean owns(Thread thread, int lane) {
        return OWNERS[lane].refersTo(thread);
    }

    static CountingThread current() {
        CountingThread current = CURRENT.get();
        if (current == null) {
            current = register(Thread.currentThread());
            CURRENT.set(current);
        }
        return current;
    }

    private static CountingThread register(Thread thread) {
        int lane = laneFor(thread);
        synchronized (CounterTally.LOCK) {
            CountingThread owner = OWNERS[lane];
            if (owner.refersTo(thread)) {
                // Its pool has wiped its thread locals.
                return owner;
            }
            boolean free = owner.hasEnded();
            CountingThread added = new CountingThread(thread, thread.getName(), free ? lane : NO_LANE);
            if (free) {
                CounterTally.retire(owner);
                OWNERS[lane] = added;
            }
            CounterTally.register(added);
            return added;
        }
    }

    void add(CounterCells counter, long amount) {
        if (lane != NO_LANE) {
            counter.addInLane(lane, amount);
            return;
        }
        if (counter.index() >= ownCells.length) {
            ownCells = Arrays.copyOf(ownCells, counter.index() + 1 + ownCells.length / 2);
        }
        long[] cells = ownCells;
        cells[counter.index()] += amount;
    }

    /** The values by counter index. A lane also holds what its earlier owners counted, so only gains have meaning. */
    long[] read() {
        return lane == NO_LANE ? ownCells.clone() : CounterCells.read(lane);
    }

    boolean hasEnded() {
        Thread thread = get();
        return thread == null || !thread.isAlive();
    }
}
