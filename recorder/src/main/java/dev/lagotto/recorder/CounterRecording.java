package dev.lagotto.recorder;

import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.counters.CounterTally;
import dev.lagotto.recorder.internal.counters.Stopwatch;
import java.util.List;

/** Records the named {@link Counter}s of all threads. Unlike a {@code Recording}, it instruments nothing. */
public final class CounterRecording implements Recorded, AutoCloseable {
    private final CounterTally tally;
    private final Stopwatch stopwatch = new Stopwatch();

    private CounterRecording(List<String> leftOut) {
        tally = CounterTally.start(true, leftOut);
    }

    /** Starts counting. */
    public static CounterRecording start() {
        return new CounterRecording(List.of());
    }

    /**
     * Starts counting, but not on some threads.
     *
     * @param threadNames names, in which {@code *} stands for any text and {@code ?} for one character
     */
    public static CounterRecording startWithoutThreads(String... threadNames) {
        return new CounterRecording(List.of(threadNames));
    }

    /** The values now. They can still be read after {@link #close()}. */
    public Counters counters() {
        return Counters.of(data());
    }

    @Override
    public synchronized RunData data() {
        return tally.addTo(RunData.builder()).addElapsed(stopwatch.elapsed()).build();
    }

    @Override
    public synchronized void reset() {
        tally.reset();
        stopwatch.reset();
    }

    @Override
    public synchronized void close() {
        tally.close();
        stopwatch.stop();
    }
}
