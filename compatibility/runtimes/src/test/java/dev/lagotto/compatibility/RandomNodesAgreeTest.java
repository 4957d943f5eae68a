package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.random.DrawnNodes;
import dev.lagotto.introspection.random.History;
import dev.lagotto.introspection.random.RandomNode;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Transition;
import dev.lagotto.report.internal.input.NodeClass;
import dev.lagotto.report.internal.input.NodeClasses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** On random declarations and histories, the snapshot, the recording and the report tell the witness's story. */
class RandomNodesAgreeTest {
    private static final int HISTORIES = 10;

    @TestFactory
    Stream<DynamicTest> allThreeAgreeWithTheWitness(@TempDir Path directory) throws IOException {
        DrawnNodes drawn = DrawnNodes.compile(directory, 1_000, 24);
        NodeClasses classes =
                NodeClasses.read(List.of(directory), ClassPath.entries(), List.of(), List.of(), progress -> {});
        assertThat(classes.unreadable()).isEmpty();
        return drawn.nodes().stream()
                .map(node -> dynamicTest(node.name(), () -> {
                    String name = drawn.classOf(node).getName();
                    NodeClass type = classes.all().stream()
                            .filter(any -> any.id().className().equals(name))
                            .findAny()
                            .orElseThrow();
                    for (int seed = 0; seed < HISTORIES; seed++) {
                        check(drawn, node, type, seed);
                    }
                }));
    }

    private static void check(DrawnNodes drawn, RandomNode node, NodeClass type, int seed) throws Exception {
        try (Recording recording = Recording.start()) {
            History history = drawn.start(node, seed).run();
            NodeCoverage report = NodeCoverage.of(type, recording.data().nodes().get(type.id()));
            try {
                assertThat(report.specializations())
                        .extracting(SpecializationCoverage::name)
                        .isEqualTo(history.specializations());
                report.specializations().forEach(each -> checkSpecialization(history, report, each));
                checkSites(history, report);
            } catch (AssertionError e) {
                throw new AssertionError("seed " + seed + ": " + e.getMessage() + "\n" + history, e);
            }
        }
    }

    private static void checkSpecialization(History history, NodeCoverage report, SpecializationCoverage reported) {
        String name = reported.name();
        SpecializationData recorded =
                reported.methods().stream().reduce(SpecializationData.unused(name), SpecializationData::plus);
        assertThat(recorded.stats().executions()).as("executions of %s", name).isEqualTo(history.attempts(name, false));
        assertThat(recorded.rewrites()).as("rewrites of %s", name).isEqualTo(history.attempts(name, true));
        assertThat(reported.ran()).as("%s is covered", name).isEqualTo(history.attempts(name, false) > 0);
        assertThat(reported.rules().cache() != null).as("%s is a cache", name).isEqualTo(history.isCache(name));

        boolean overflowed = recorded.overflows() > 0;
        assertThat(overflowed)
                .as("%s overflowed", name)
                .isIn(history.surelyOverflowed(name), history.mayHaveOverflowed(name));
        assertThat(report.transitionsFrom(reported))
                .filteredOn(transition -> transition.kind() == Transition.Kind.PAST_LIMIT)
                .as("the limit transition of %s", name)
                .allMatch(transition -> history.isCache(name) && transition.seen() == overflowed);
    }

    private static void checkSites(History history, NodeCoverage report) {
        boolean megamorphic = history.wasEver(Morphism.MEGAMORPHIC);
        boolean site = megamorphic || history.wasEver(Morphism.POLYMORPHIC);
        assertThat(report.data().sites())
                .as("sites")
                .hasSizeBetween(site ? 1 : 0, site || history.hadRewrites() ? 1 : 0);
        assertThat(report.megamorphicSites())
                .as("megamorphic sites")
                .hasSizeBetween(megamorphic ? 1 : 0, megamorphic || history.hadRewrites() ? 1 : 0);
    }
}
