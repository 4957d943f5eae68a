package dev.lagotto.recorder.internal.counters;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.lagotto.recorder.data.CounterId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The cells of one named counter: one for each lane, which belongs to one thread at a time. Values only grow.
 *
 * <p>The address of a cell follows from the counter and the thread's id alone. Going through a per-thread object
 * instead took twice as long, because the processor waits for that chain of loads before it runs on.
 *
 * @param block shared by {@link #PER_BLOCK} counters, with a row for each lane
 * @param column this counter's place in each row
 * @param index its number among all counters
 */
@SuppressWarnings("ArrayRecordComponent") // The JIT folds the fields of a constant record, and of no other class.
public record CounterCells(long[] block, int column, int index) {
    private static final int ROW = 32;

    /** The rest of a row stays unused, so that two lanes never share a cache line. */
    private static final int PER_BLOCK = ROW - 8;

    private static final Map<CounterId, CounterCells> ALL = new LinkedHashMap<>();
    private static long[] lastBlock = {};

    public static synchronized CounterCells of(CounterId id) {
        CounterCells cells = ALL.get(id);
        if (cells == null) {
            int index = ALL.size();
            if (index % PER_BLOCK == 0) {
                lastBlock = new long[CountingThread.LANES * ROW];
            }
            cells = new CounterCells(lastBlock, ROW - PER_BLOCK + index % PER_BLOCK, index);
            ALL.put(id, cells);
        }
        return cells;
    }

    /** All counters of this JVM, by index. */
    public static synchronized List<CounterId> names() {
        return List.copyOf(ALL.keySet());
    }

    /** The value of each counter in one lane, by index. */
    static synchronized long[] read(int lane) {
        long[] values = new long[ALL.size()];
        for (CounterCells cells : ALL.values()) {
            values[cells.index] = cells.block[lane * ROW + cells.column];
        }
        return values;
    }

    public void add(long amount) {
        if (CountingThread.counting) {
            Thread thread = Thread.currentThread();
            int lane = CountingThread.laneFor(thread);
            if (CountingThread.owns(thread, lane)) {
                addInLane(lane, amount);
            } else {
                addSlowly(amount);
            }
        }
    }

    void addInLane(int lane, long amount) {
        block[lane * ROW + column] += amount;
    }

    @TruffleBoundary
    private void addSlowly(long amount) {
        CountingThread.current().add(this, amount);
    }
}
