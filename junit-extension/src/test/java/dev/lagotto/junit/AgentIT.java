package dev.lagotto.junit;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.recorder.Grouping;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The extension beside the agent jar that ships. */
class AgentIT {
    @Test
    void attributesEveryTestOnce(@TempDir Path output) throws Exception {
        List<String> options = List.of(
                "-javaagent:../recorder/target/lagotto-recorder.jar=out=" + output, "-Dlagotto.output=" + output);
        Launch.inNewJvm(System.getProperty("java.class.path"), options, RecordingTest.Cases.class);

        RunData data = DataFiles.merge(DataFiles.list(output));
        String prefix = RecordingTest.Cases.class.getName();
        assertThat(Histogram.of(data)).hasExecutions(NegateNode.class, "doInt", 4);
        assertThat(Histogram.of(data)
                        .groupBy(Grouping.TEST)
                        .group(prefix + ".doesNotAsk")
                        .counts())
                .containsEntry("NegateNode.doInt", 1L);
        assertThat(data.tests()
                        .get(prefix + ".asksThroughItsExpectation")
                        .specializations()
                        .values())
                .hasSize(2)
                .allMatch(use -> use.activations() == 1)
                .anyMatch(use -> use.replacements() == 1);
    }
}
