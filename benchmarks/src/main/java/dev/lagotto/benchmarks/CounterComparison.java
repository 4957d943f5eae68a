package dev.lagotto.benchmarks;

import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jmh;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.recorder.Counter;
import dev.lagotto.recorder.CounterRecording;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One increment of a named counter while it is recorded, beside {@link LongAdder}. */
@State(Scope.Benchmark)
public class CounterComparison implements Comparison {
    private static final Counter COUNTER = Counter.of("Benchmark", "increments");
    private static final LongAdder ADDER = new LongAdder();

    @SuppressWarnings("NullAway.Init") // JMH calls record first.
    private CounterRecording recording;

    @Override
    public String name() {
        return "counter";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(row("1 thread", 1), row("2 threads", 2));
    }

    private static Row row(String input, int threads) throws Exception {
        double[] times = Trial.medians(
                3,
                Jmh.of(CounterComparison.class, "counter").threads(threads),
                Jmh.of(CounterComparison.class, "longAdder").threads(threads));
        return new Row("Named counter increment", input, Unit.NANOSECONDS, times[0], "LongAdder", times[1], 0.5);
    }

    @Setup
    public void record() {
        recording = CounterRecording.start();
    }

    @TearDown
    public void checkThatItCounted() {
        recording.close();
        if (recording.counters().value(COUNTER) + ADDER.sum() == 0) {
            throw new IllegalStateException("Nothing was counted");
        }
    }

    @Benchmark
    public void counter() {
        COUNTER.increment();
    }

    @Benchmark
    public void longAdder() {
        ADDER.increment();
    }
}
