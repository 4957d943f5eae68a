package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Program;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gates on what real JVMs leave under the agent that ships. */
class GatedScriptsIT {
    private static final String READY = "ready";

    @TempDir
    Path temp;

    @Test
    void aKilledJvmStopsTheGate() throws Exception {
        Path data = run("t[a]");
        Cli.overSample("check", data, "--min-coverage", 0).outOnExit(0);

        start(data, "t[b]").destroyForcibly().waitFor();
        Cli.overSample("check", data, "--min-coverage", 0).isRefused("1 JVM started under the agent");
        assertThat(Cli.overSample("report", data).outOnExit(0).lines().findFirst())
                .hasValueSatisfying(top -> assertThat(top).contains("not whole"));
    }

    @Test
    void oneEntryAcceptsOneUnnamedScript() throws Exception {
        String baseline = "--baseline=" + temp.resolve("baseline.txt");
        Cli.overSample("check", run("t[a]"), baseline, "--update-baseline").outOnExit(0);

        assertThat(Cli.overSample("check", run("\n\nt[a]", "t[b]"), baseline).outOnExit(1))
                .containsOnlyOnce("not in the baseline")
                .contains("\"Unnamed\" \":program\" at \"t[b]\" in \"")
                .doesNotContain("Solved");
    }

    private Path run(String... scripts) throws Exception {
        Path data = Files.createTempDirectory(temp, "data");
        Process jvm = start(data, scripts);
        jvm.getOutputStream().close();
        assertThat(jvm.waitFor()).isZero();
        return data;
    }

    /** Returns once the scripts have run. The JVM then waits for the end of its input. */
    private static Process start(Path data, String... scripts) throws IOException {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-javaagent:../recorder/target/lagotto-recorder.jar=out=" + data,
                "-cp",
                System.getProperty("java.class.path"),
                Scripts.class.getName());
        java.command().addAll(List.of(scripts));
        Process jvm = java.redirectErrorStream(true).start();
        BufferedReader output = jvm.inputReader(StandardCharsets.UTF_8);
        assertThat(output.lines().anyMatch(READY::equals)).isTrue();
        return jvm;
    }

    /** Makes the last line of each argument megamorphic, under the names that {@code context.eval(String)} gives. */
    static final class Scripts {
        private Scripts() {}

        public static void main(String[] scripts) throws IOException {
            for (String script : scripts) {
                Program.lookUpKeys(
                        3, ":program", "Unnamed", (int) script.lines().count(), script.strip());
            }
            System.out.println(READY);
            System.in.readAllBytes();
        }
    }
}
