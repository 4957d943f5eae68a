package dev.lagotto.recorder.data;

import java.util.Map;
import java.util.TreeSet;

/** Lays out the body of a data file. {@link Decoder} mirrors it. No lambdas: each would slow a short run's exit. */
final class Encoder {
    private final Output out = new Output();

    private Encoder() {}

    static byte[] encode(RunData run) {
        Encoder encoder = new Encoder();
        encoder.run(run);
        return encoder.out.toBytes();
    }

    private void run(RunData run) {
        out.number(run.nodes().size());
        for (NodeData node : run.nodes().values()) {
            node(node);
        }
        origins(run.executions());
        origins(run.instructions());
        out.number(run.tests().size());
        for (TestData test : run.tests().values()) {
            test(test);
        }
        out.number(run.counters().size());
        for (var counter : run.counters().entrySet()) {
            out.text(counter.getKey().group()).text(counter.getKey().name()).number(counter.getValue());
        }
        out.number(run.elapsed().toNanos()).number(run.uncounted().size());
        for (Uncounted type : run.uncounted()) {
            out.text(type.generatedClass())
                    .text(type.nodeClass())
                    .text(type.reason())
                    .flag(type.excluded());
        }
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
        out.number(node.sites().size());
        for (var row : node.sites().entrySet()) {
            Site site = row.getKey();
            out.text(site.source())
                    .text(site.root())
                    .number(site.line())
                    .text(site.text())
                    .flag(site.megamorphic());
            usage(row.getValue());
        }
        stats(node.respecializations());
    }

    private void specialization(SpecializationData data) {
        out.text(data.name());
        stats(data.stats());
        out.number(data.byArguments().size());
        for (var row : data.byArguments().entrySet()) {
            out.texts(row.getKey().types()).flag(row.getKey().uncached());
            stats(row.getValue());
        }
        out.number(data.rewrites()).number(data.activations());
        stats(data.respecializations());
        out.number(data.overflows()).texts(new TreeSet<>(data.replacedBy()));
    }

    private void test(TestData test) {
        out.text(test.name()).flag(test.failed()).number(test.specializations().size());
        for (var row : test.specializations().entrySet()) {
            id(row.getKey().node());
            TestUse use = row.getValue();
            out.text(row.getKey().name())
                    .number(use.executions())
                    .number(use.activations())
                    .number(use.replacements());
        }
    }

    private void origins(Map<Origin, Long> counts) {
        out.number(counts.size());
        for (var row : counts.entrySet()) {
            Origin origin = row.getKey();
            out.text(origin.nodeClass()).text(origin.name()).text(origin.root()).text(origin.source());
            out.text(origin.thread()).text(origin.test()).number(row.getValue());
        }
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
