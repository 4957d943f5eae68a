package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.oracle.Build;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The layouts of the fixtures, as this module's processor generated them. */
class FixtureStateInfoTest {
    @Test
    void everyBitIsTheOneThatTheProcessorNames() throws Exception {
        Sweep sweep = Sweep.of(Path.of(NegateNode.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()));
        SweepStateInfo comments = new SweepStateInfo(sweep.layouts, Build.generatedFixtureSources());
        assertThat(sweep.refused).isEmpty();
        assertThat(sweep.recognised()).containsAll(sweep.classesThatRunSpecializations());
        assertThat(comments.differences).isEmpty();
        assertThat(comments.bitsCompared).isGreaterThan(200);
    }
}
