package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.SpecializationData;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With {@code GenerateSlowPathOnly}, the processor leaves out each specialization that another replaces. */
class SlowPathOnlyIT {
    private static final List<Object> VALUES = List.of(0, 1, 2, 3, 4, -1, Integer.MAX_VALUE, 1L, 0.5, "", "a", true);

    @Test
    void countsAreThoseThatTheNodesWitness(@TempDir Path classes) throws Exception {
        int dropped = 0;
        try (FixtureLoader loader = FixtureLoader.compiled(classes, "GenerateSlowPathOnly");
                FixtureLoader usualLoader = new FixtureLoader(Programs.home(Fixtures.class))) {
            for (Class<? extends WitnessNode> type : Fixtures.witnessClasses()) {
                Map<Object, Long> usual = witnessed(usualLoader.create(type));
                try (Recording recording = Recording.start()) {
                    Map<Object, Long> witnessed = witnessed(loader.create(type));

                    assertThat(counted(recording.histogram().only(type)))
                            .as(type.getName())
                            .isEqualTo(witnessed);
                    assertThat(recording.histogram().uncounted()).isEmpty();
                    dropped += witnessed.keySet().containsAll(usual.keySet()) ? 0 : 1;
                }
            }
        }
        assertThat(dropped).as("classes that the option changed").isGreaterThan(5);
    }

    private static Map<Object, Long> witnessed(FixtureLoader.Executable node) {
        return new Random(1)
                .ints(60, 0, VALUES.size())
                .mapToObj(VALUES::get)
                .map(node::execute)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    }

    private static Map<Object, Long> counted(Histogram histogram) {
        Map<Object, Long> counted = new HashMap<>();
        for (NodeData node : histogram.nodes()) {
            for (SpecializationData each : node.specializations()) {
                counted.merge(each.name(), each.stats().executions(), Long::sum);
            }
        }
        counted.values().removeIf(count -> count == 0);
        return counted;
    }
}
