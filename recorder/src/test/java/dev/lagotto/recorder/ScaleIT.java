package dev.lagotto.recorder;

import static dev.lagotto.recorder.Programs.agent;
import static dev.lagotto.recorder.Programs.classPath;
import static dev.lagotto.recorder.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.programs.Heavy;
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
    void tenMillionShortLivedNodesFitASmallHeap() throws Exception {
        assertThat(output("-Xmx256m", agent("out=" + out), "-cp", classPath(), HEAVY, "10000000", "1"))
                .containsPattern("(?m)^10000000 10000000$");
    }

    @Test
    void soDoTheyWhenTheRecordingAttachesItself() throws Exception {
        assertThat(output("-Xmx256m", "-cp", System.getProperty("java.class.path"), HEAVY, "10000000", "1"))
                .containsPattern("(?m)^10000000 10000000$");
    }
}
