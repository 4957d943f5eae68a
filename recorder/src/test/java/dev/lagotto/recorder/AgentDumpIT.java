package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dumps that the agent's options ask for, in a JVM of their own. */
class AgentDumpIT {
    @TempDir
    Path directory;

    /** Works 1,000 times to warm up, 30 times between its markers, and 200 times after. */
    static final class Benchmark {
        private static final Counter STEPS = Counter.of("Benchmark", "steps");
        private static final NegateNode NODE = NegateNode.create();

        public static void main(String[] args) throws InterruptedException {
            work(1_000);
            System.out.println("warm, at last");
            work(30);
            Thread helper = new Thread(() -> STEPS.add(4), "helper-1");
            helper.start();
            helper.join();
            System.err.println("score: 5");
            work(200);
        }

        private static void work(int steps) {
            for (int i = 0; i < steps; i++) {
                NODE.execute(1);
                STEPS.increment();
            }
        }
    }

    @Test
    void markersApplyToHistogramAndCountersButNotToTheDataFile() throws Exception {
        String output =
                run("startMarker=warm,, at last,endMarker=score:,dumpFormat=csv,excludeCounterThreads=helper-*", 0);

        assertThat(output).contains("warm, at last", "score: 5", "NegateNode,doInt,1,30\n", "Benchmark,steps,30,\n");
        RunData file = DataFiles.merge(DataFiles.list(directory));
        assertThat(Counters.of(file).value("Benchmark", "steps")).isEqualTo(1_230);
        assertThat(Histogram.of(file).executions(NegateNode.class, "doInt")).isEqualTo(1_230);
    }

    @Test
    void printsAtExit() throws Exception {
        assertThat(run("dump=counters", 0))
                .contains("Lagotto, at the end (", "1,234")
                .doesNotContain("NegateNode");
    }

    @Test
    void addsToAFileOnATimer() throws Exception {
        Path file = Files.writeString(directory.resolve("dumps.txt"), "earlier\n");

        assertThat(run("dump=histogram,dumpEvery=20ms,dumpFile=" + file, 0)).doesNotContain("NegateNode");
        assertThat(Files.readString(file))
                .startsWith("earlier\n")
                .containsSubsequence("so far", "at the end", "NegateNode")
                .doesNotContain("steps");
    }

    @Test
    void refusesAPeriodWithNoUnitBeforeTheProgramRuns() throws Exception {
        assertThat(run("dumpEvery=5", 2).strip())
                .isEqualTo("Lagotto: the agent option dumpEvery cannot be '5';"
                        + " write a time with its unit, such as 500ms, 5s or 2m");
    }

    private String run(String options, int exitCode) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-javaagent:" + System.getProperty("agentJar") + "=out=" + directory + "," + options,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Benchmark.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        return output;
    }
}
