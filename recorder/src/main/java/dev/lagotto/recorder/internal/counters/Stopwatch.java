package dev.lagotto.recorder.internal.counters;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** For how long a recording has run since its start or last reset. The recording guards it. */
public final class Stopwatch {
    private long started = System.nanoTime();
    private @Nullable Duration atStop;

    public Duration elapsed() {
        return atStop != null ? atStop : Duration.ofNanos(System.nanoTime() - started);
    }

    public void reset() {
        started = System.nanoTime();
        if (atStop != null) {
            atStop = Duration.ZERO;
        }
    }

    public void stop() {
        atStop = elapsed();
    }
}
