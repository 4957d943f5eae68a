package dev.lagotto.recorder;

import static dev.lagotto.recorder.Programs.agent;
import static dev.lagotto.recorder.Programs.classPath;
import static dev.lagotto.recorder.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.programs.Heavy;
import dev.lagotto.recorder.programs.ManyTests;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaleIT {
    private static final String HEAVY = Heavy.class.getName();

    @TempDir
    Path out;

    @Test
    void countsPastTheRangeOfAnInt() throws Exception {
        assertThat(output(agent("out=" + out), "-cp", classPath(), HEAVY, "1", "2200000000"))
                .containsPattern("(?m)^1 2200000000$");
    }

    @Test
    void millionsOfShortLivedNodesFitASmallHeap() throws Exception {
        assertThat(output("-Xmx96m", agent("out=" + out), "-cp", classPath(), HEAVY, "3000000", "1"))
                .containsPattern("(?m)^3000000 3000000$");
    }

    @Test
    void finishedTestsLeaveTheHeapAndKeepTheirRoots() throws Exception {
        output("-Xmx28m", agent("out=" + out), "-cp", classPath(), ManyTests.class.getName(), "8000");
        RunData run = DataFiles.merge(DataFiles.list(out));
        assertThat(run.tests()).hasSize(8000);
        assertThat(run.executions().size()).isGreaterThan(1_000_000);
        Histogram byRoot = Histogram.of(run).groupBy(Grouping.ROOT);
        assertThat(byRoot.groups()).doesNotContainKey(Origin.OTHER);
        assertThat(byRoot.total())
                .isEqualTo(run.nodes().values().stream()
                        .mapToLong(node -> node.total().executions())
                        .sum());
    }

    @Test
    void shortLivedNodesAlsoFitWhenTheRecordingAttachesItself() throws Exception {
        assertThat(output("-Xmx96m", "-cp", System.getProperty("java.class.path"), HEAVY, "3000000", "1"))
                .containsPattern("(?m)^3000000 3000000$");
    }
}
