package dev.lagotto.recorder.internal.format;

import dev.lagotto.recorder.data.Arguments;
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
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.data.Usage;
import dev.lagotto.recorder.internal.packed.Executions;
import dev.lagotto.recorder.internal.packed.Halves;
import dev.lagotto.recorder.internal.packed.Output;
import dev.lagotto.recorder.internal.packed.PackedMap;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.TreeSet;

/** Lays out the body of a data file. {@link Decoder} mirrors it. No lambdas: each would slow a short run's exit. */
final class Encoder {
    private final Output out = new Output();
    private final OutputStream file;

    private Encoder(OutputStream file) {
        this.file = file;
    }

    static void encode(RunData run, OutputStream file) throws IOException {
        new Encoder(file).run(run);
    }

    private void run(RunData run) throws IOException {
        out.number(run.runs().size());
        for (Run made : run.runs()) {
            out.text(made.id()).text(made.maker().name()).flag(made.whole());
        }
        out.number(run.elapsed().toNanos()).number(run.nodes().size());
        for (NodeData node : run.nodes().values()) {
            node(node);
            out.drainTo(file);
        }
        origins(run.executions());
        origins(run.instructions());
        out.number(run.tests().size());
        for (TestData test : run.tests().values()) {
            test(test);
            out.drainTo(file);
        }
        out.number(run.counters().size());
        for (var counter : run.counters().entrySet()) {
            out.text(counter.getKey().group()).text(counter.getKey().name()).number(counter.getValue());
        }
        out.number(run.uncounted().size());
        for (Uncounted type : run.uncounted()) {
            out.text(type.generatedClass()).text(type.nodeClass());
            out.text(type.reason()).flag(type.excluded());
        }
        out.drainTo(file);
    }

    private void node(NodeData node) {
        id(node.id());
        stats(node.total());
        out.number(node.specializations().size());
        for (SpecializationData specialization : node.specializations()) {
            specialization(specialization);
        }
        out.number(node.combinations().size());
        for (var row : node.combinations().entrySet()) {
            out.texts(row.getKey().specializations()).flag(row.getKey().uncached());
            usage(row.getValue());
        }
        out.number(node.siteData().size());
        for (SiteData site : node.siteData()) {
            site(site);
        }
        stats(node.respecializations());
        out.number(node.uncachedCallers().size());
        for (var caller : node.uncachedCallers().entrySet()) {
            out.text(caller.getKey().method());
            place(caller.getKey().place());
            out.number(caller.getValue());
        }
    }

    private void specialization(SpecializationData data) {
        out.text(data.name());
        stats(data.stats());
        out.number(data.byArguments().size());
        for (var row : data.byArguments().entrySet()) {
            arguments(row.getKey());
            stats(row.getValue());
        }
        out.number(data.rewrites()).number(data.activations());
        stats(data.respecializations());
        out.number(data.overflows()).texts(new TreeSet<>(data.replacedBy()));
        stats(data.unreportedOverflows());
    }

    private void site(SiteData site) {
        place(site.place());
        out.text(site.owner()).text(site.kind().name());
        usage(site.usage());
        out.number(site.arguments().size());
        for (var specialization : site.arguments().entrySet()) {
            out.text(specialization.getKey()).number(specialization.getValue().size());
            for (var row : specialization.getValue().entrySet()) {
                arguments(row.getKey());
                out.number(row.getValue());
            }
        }
        out.number(site.slowExecutions()).number(site.respecializations());
        out.number(site.overflows().size());
        for (Overflow overflow : site.overflows()) {
            out.text(overflow.specialization()).number(overflow.limit());
            arguments(overflow.arguments());
        }
        out.number(site.history().size());
        for (NodeEvent event : site.history()) {
            out.text(event.kind().name()).text(event.specialization());
            arguments(event.arguments());
            out.text(event.detail());
        }
    }

    private void place(GuestPlace place) {
        GuestSource source = place.source();
        out.text(source.name()).text(source.path()).text(source.language());
        out.text(source.fingerprint()).text(source.looseFingerprint());
        out.text(place.root()).text(place.builtin());
        out.number(place.line()).number(place.column()).number(place.endLine());
        out.number(place.charIndex())
                .number(place.charLength())
                .text(place.text())
                .text(place.lineFingerprint());
    }

    private void test(TestData test) {
        out.text(test.name()).flag(test.failed());
        if (out.isNew(Output.Table.USES, identity(test.specializations()))) {
            out.number(test.specializations().size());
            for (var row : test.specializations().entrySet()) {
                if (out.isNew(Output.Table.SPECIALIZATIONS, row.getKey())) {
                    id(row.getKey().node());
                    out.text(row.getKey().name());
                }
                out.use(row.getValue());
            }
        }
    }

    private void origins(Map<Origin, Long> counts) throws IOException {
        Map<String, Map<Origin, Long>> byTest = Executions.of(counts).byTest;
        out.number(byTest.size());
        for (var test : byTest.entrySet()) {
            if (out.text(test.getKey()).isNew(Output.Table.EXECUTIONS, identity(test.getValue()))) {
                out.number(test.getValue().size());
                for (var row : test.getValue().entrySet()) {
                    origin(row.getKey());
                    out.number(row.getValue());
                }
            }
            out.drainTo(file);
        }
    }

    private void origin(Origin origin) {
        if (out.isNew(Output.Table.WHAT, Halves.what(origin))) {
            out.text(origin.nodeClass()).text(origin.name());
        }
        if (out.isNew(Output.Table.WHERE, Halves.where(origin))) {
            out.text(origin.root()).text(origin.source()).text(origin.thread());
        }
    }

    /** Rows that share a block are written once. */
    private static Object identity(Map<?, ?> rows) {
        return rows instanceof PackedMap<?, ?> packed ? packed.block : new Object();
    }

    private void arguments(Arguments arguments) {
        out.texts(arguments.types()).flag(arguments.uncached());
    }

    private void usage(Usage usage) {
        stats(usage.total());
        out.number(usage.bySpecialization().size());
        for (var row : usage.bySpecialization().entrySet()) {
            out.text(row.getKey());
            stats(row.getValue());
        }
    }

    private void id(NodeId id) {
        out.text(id.className()).text(id.library()).text(id.fingerprint());
    }

    private void stats(Stats stats) {
        out.number(stats.instances());
        if (stats.instances() > 0) {
            Location at = stats.maxNode();
            out.number(stats.executions()).number(stats.min()).number(stats.max());
            out.text(at.source()).text(at.root()).number(at.line()).number(at.endLine());
            out.number(at.charIndex()).number(at.charLength());
        }
    }
}
