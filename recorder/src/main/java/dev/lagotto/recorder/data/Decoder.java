package dev.lagotto.recorder.data;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** Reads the body that {@link Encoder} laid out. */
final class Decoder {
    private final Input in;

    private Decoder(Input in) {
        this.in = in;
    }

    static void decode(ByteBuffer body, RunData.Builder sum) {
        new Decoder(new Input(body)).run(sum);
    }

    private void run(RunData.Builder sum) {
        each(() -> sum.add(node()));
        each(() -> sum.addExecutions(origin(), in.count()));
        each(() -> sum.addInstructions(origin(), in.count()));
        each(() -> sum.add(test()));
        each(() -> sum.addCounter(new CounterId(in.text(), in.text()), in.signed()));
        sum.addElapsed(Duration.ofNanos(in.count()));
        each(() -> sum.add(new Uncounted(in.text(), in.text(), in.text(), in.flag())));
        in.end();
    }

    private NodeData node() {
        NodeId id = id();
        Stats total = stats();
        List<SpecializationData> specializations = new ArrayList<>();
        each(() -> specializations.add(specialization()));
        return new NodeData(
                id,
                total,
                specializations,
                map(() -> new Combination(in.texts(), in.flag()), this::usage, Usage::plus),
                map(
                        () -> new Site(in.text(), in.text(), in.position(), in.text(), in.flag()),
                        this::usage,
                        Usage::plus),
                stats());
    }

    private SpecializationData specialization() {
        return new SpecializationData(
                in.text(),
                stats(),
                map(() -> new Arguments(in.texts(), in.flag()), this::stats, Stats::plus),
                in.count(),
                in.count(),
                stats(),
                in.count(),
                Set.copyOf(in.texts()));
    }

    private TestData test() {
        Supplier<TestUse> use = () -> new TestUse(in.count(), in.count(), in.count());
        return new TestData(in.text(), in.flag(), map(() -> new SpecializationId(id(), in.text()), use, TestUse::plus));
    }

    private Origin origin() {
        return new Origin(in.text(), in.text(), in.text(), in.text(), in.text(), in.text());
    }

    private Usage usage() {
        return new Usage(stats(), map(in::text, this::stats, Stats::plus));
    }

    private NodeId id() {
        return new NodeId(in.text(), in.text(), in.text());
    }

    private Stats stats() {
        long instances = in.count();
        return instances == 0 ? Stats.NONE : new Stats(instances, in.count(), in.count(), in.count(), location());
    }

    private Location location() {
        return new Location(in.text(), in.text(), in.position(), in.position(), in.position(), in.position());
    }

    /** Keys can meet twice: texts that differ only in broken surrogate pairs have the same UTF-8. */
    private <K, V> Map<K, V> map(Supplier<K> key, Supplier<V> value, BinaryOperator<V> sum) {
        Map<K, V> map = new LinkedHashMap<>();
        each(() -> map.merge(key.get(), value.get(), sum));
        return map;
    }

    private void each(Runnable item) {
        for (int n = in.size(); n > 0; n--) {
            item.run();
        }
    }
}
