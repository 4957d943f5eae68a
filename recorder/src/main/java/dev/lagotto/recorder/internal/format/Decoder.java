package dev.lagotto.recorder.internal.format;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.Combination;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Site;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import dev.lagotto.recorder.data.UncachedCaller;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.data.Usage;
import dev.lagotto.recorder.internal.packed.Halves;
import dev.lagotto.recorder.internal.packed.Input;
import dev.lagotto.recorder.internal.packed.Merging;
import dev.lagotto.recorder.internal.packed.Output;
import dev.lagotto.recorder.internal.packed.PackedMap;
import dev.lagotto.recorder.internal.packed.Shelf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** Reads the body that {@link Encoder} laid out, or one of format 1. */
public final class Decoder {
    /** What tells whether a file holds runs that another holds too. */
    record Heading(List<Run> runs, Duration elapsed) {}

    private final Envelope.Body body;
    private final Input in;
    private final boolean first;

    Decoder(Envelope.Body body) {
        this.body = body;
        this.in = new Input(ByteBuffer.wrap(body.bytes()));
        this.first = body.version() == 1;
    }

    /** Adds a file to a sum. The rows of its tests go to the shelf. */
    public static void read(Path file, RunData.Builder sum, Shelf shelf) throws IOException {
        try {
            new Decoder(Envelope.open(file)).addTo(sum, shelf);
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw Envelope.damaged(file, String.valueOf(e.getMessage()), e);
        }
    }

    Heading heading() {
        return first
                ? new Heading(List.of(new Run(body.digest(), Run.Maker.UNKNOWN, true)), Duration.ZERO)
                : new Heading(
                        list(() -> new Run(in.text(), Run.Maker.valueOf(in.text()), in.flag())),
                        Duration.ofNanos(in.count()));
    }

    private void addTo(RunData.Builder sum, Shelf shelf) {
        Heading heading = heading();
        heading.runs.forEach(sum::add);
        sum.addElapsed(heading.elapsed);
        each(() -> sum.add(node()));
        if (first) {
            each(() -> sum.addExecutions(originOfFormat1(), in.count()));
            each(() -> sum.addInstructions(originOfFormat1(), in.count()));
            each(() ->
                    sum.add(new TestData(in.text(), in.flag(), map(this::specializationId, this::use, TestUse::plus))));
        } else {
            origins(shelf, sum::addExecutions);
            origins(shelf, (test, rows) -> rows.forEach(sum::addInstructions));
            each(() -> sum.add(new TestData(in.text(), in.flag(), uses(shelf))));
        }
        each(() -> sum.addCounter(new CounterId(in.text(), in.text()), in.signed()));
        if (first) {
            sum.addElapsed(Duration.ofNanos(in.count()));
        }
        each(() -> sum.add(new Uncounted(in.text(), in.text(), in.text(), in.flag())));
        in.end();
    }

    private NodeData node() {
        return new NodeData(
                id(),
                stats(),
                list(this::specialization),
                map(() -> new Combination(in.texts(), in.flag()), this::usage, Usage::plus),
                list(first ? this::siteOfFormat1 : this::site),
                stats(),
                first ? Map.of() : map(() -> new UncachedCaller(in.text(), place()), in::count, Math::addExact));
    }

    private SpecializationData specialization() {
        return new SpecializationData(
                in.text(),
                stats(),
                map(this::arguments, this::stats, Stats::plus),
                in.count(),
                in.count(),
                stats(),
                in.count(),
                new LinkedHashSet<>(in.texts()),
                first ? Stats.NONE : stats());
    }

    private SiteData site() {
        return new SiteData(
                place(),
                in.text(),
                SiteData.Kind.valueOf(in.text()),
                usage(),
                map(in::text, () -> map(this::arguments, in::count, Math::addExact), Merging::summed),
                in.count(),
                in.count(),
                new LinkedHashSet<>(list(() -> new Overflow(in.text(), in.position(), arguments()))),
                list(() -> new NodeEvent(NodeEvent.Kind.valueOf(in.text()), in.text(), arguments(), in.text())));
    }

    private SiteData siteOfFormat1() {
        return SiteData.of(new Site(in.text(), in.text(), in.position(), in.text(), in.flag()), usage());
    }

    private GuestPlace place() {
        return new GuestPlace(
                new GuestSource(in.text(), in.text(), in.text(), in.text(), in.text()),
                in.text(),
                in.text(),
                in.position(),
                in.position(),
                in.position(),
                in.position(),
                in.position(),
                in.text(),
                in.text());
    }

    private Map<SpecializationId, TestUse> uses(Shelf shelf) {
        Supplier<SpecializationId> id = () -> in.shared(Output.Table.SPECIALIZATIONS, this::specializationId);
        return in.shared(Output.Table.USES, () -> PackedMap.OfUses.pack(map(id, this::use, TestUse::plus), shelf));
    }

    private void origins(Shelf shelf, BiConsumer<String, Map<Origin, Long>> sum) {
        each(() -> {
            String test = in.text();
            PackedMap.OfExecutions rows = in.shared(
                    Output.Table.EXECUTIONS,
                    () -> PackedMap.OfExecutions.pack(test, map(this::origin, in::count, Math::addExact), shelf));
            sum.accept(test, rows.of(test));
        });
    }

    private Origin origin() {
        Origin what = in.shared(Output.Table.WHAT, () -> new Origin(in.text(), in.text(), "", "", "", ""));
        return Halves.join(
                what, in.shared(Output.Table.WHERE, () -> new Origin("", "", in.text(), in.text(), in.text(), "")), "");
    }

    private Origin originOfFormat1() {
        return new Origin(in.text(), in.text(), in.text(), in.text(), in.text(), in.text());
    }

    private SpecializationId specializationId() {
        return new SpecializationId(id(), in.text());
    }

    private TestUse use() {
        return new TestUse(in.count(), in.count(), in.count());
    }

    private Arguments arguments() {
        return new Arguments(in.texts(), in.flag());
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

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        each(() -> items.add(item.get()));
        return items;
    }

    private void each(Runnable item) {
        for (int n = in.size(); n > 0; n--) {
            item.run();
        }
    }
}
