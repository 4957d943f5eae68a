package dev.lagotto.recorder;

import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.counters.CounterTally;
import dev.lagotto.recorder.internal.counters.Globs;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Records the named {@link Counter}s of all threads. Unlike a {@code Recording}, it instruments nothing. */
public final class CounterRecording implements Recorded, AutoCloseable {
    private final CounterTally tally;
    private long started = System.nanoTime();
    private @Nullable Duration elapsedAtClose;

    private CounterRecording(Predicate<String> leftOut) {
        tally = CounterTally.start(true, leftOut);
    }

    /** Starts counting. */
    public static CounterRecording start() {
        return new CounterRecording(name -> false);
    }

    /**
     * Starts counting, but not on some threads.
     *
     * @param threadNames names, in which {@code *} stands for any text and {@code ?} for one character
     */
    public static CounterRecording startWithoutThreads(String... threadNames) {
        return new CounterRecording(Globs.anyOf(List.of(threadNames)));
    }

    /** The values now. They can still be read after {@link #close()}. */
    public Counters counters() {
        return Counters.of(data());
    }

    @Override
    public synchronized RunData data() {
        return tally.addTo(RunData.builder()).addElapsed(elapsed()).build();
    }

    @Override
    public synchronized void reset() {
        tally.reset();
        started = System.nanoTime();
    }

    @Override
    public synchronized void close() {
        tally.close();
        elapsedAtClose = elapsed();
    }

    private Duration elapsed() {
        return elapsedAtClose != null ? elapsedAtClose : Duration.ofNanos(System.nanoTime() - started);
    }
}
