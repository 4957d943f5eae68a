package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.Libraries.Receiver;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.recorder.data.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Each witness node returns the name of the method that ran, and its snapshots tell its morphism. */
class RecordingWitnessTest {
    @Property(tries = 40, seed = "4")
    void countsAndSitesAreThoseThatTheNodesWitness(
            @ForAll @Size(min = 1, max = 14) List<@IntRange(max = 15) Integer> picks) {
        List<Object> values = List.of(
                0,
                1,
                2,
                3,
                4,
                -1,
                Integer.MAX_VALUE,
                1L,
                2L,
                0.5,
                "",
                "a",
                true,
                new Key("k"),
                new Key("l"),
                new Receiver());
        for (Class<? extends WitnessNode> type : Fixtures.witnessClasses()) {
            try (Recording recording = Recording.start()) {
                WitnessNode node = Fixtures.create(type);
                Map<String, Long> witnessed = new HashMap<>();
                boolean megamorphic = false;
                for (int pick : picks) {
                    try {
                        witnessed.merge((String) node.execute(values.get(pick)), 1L, Long::sum);
                    } catch (UnsupportedSpecializationException notForThisNode) {
                        continue;
                    }
                    megamorphic |= NodeSnapshot.of(node).morphism() == Morphism.MEGAMORPHIC;
                }
                Map<String, Long> counted = new HashMap<>(recording.of(node).counts());
                counted.values().removeIf(count -> count == 0);
                assertThat(counted).as(type.getName()).isEqualTo(witnessed);
                assertThat(recording.histogram().only(type).nodes().stream()
                                .flatMap(data -> data.sites().keySet().stream())
                                .anyMatch(Site::megamorphic))
                        .as("megamorphic " + type.getName())
                        .isEqualTo(megamorphic);
            }
        }
    }
}
