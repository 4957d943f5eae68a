package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnableJarIT {
    private static final String JAR = "target/lagotto.jar";

    @TempDir
    Path temp;

    @Test
    void runsWithNoTruffle() throws Exception {
        try (JarFile jar = new JarFile(JAR)) {
            assertThat(jar.stream())
                    .noneMatch(entry -> entry.getName().matches("(com/oracle|org/graalvm|org/objectweb)/.*"));
        }
        String data =
                Samples.save(Samples.full("café[key]"), temp.resolve("my data")).toString();
        String classes = "--classes=" + Cli.CLASSES;

        assertThat(lagotto(0, "histogram", data)).contains("TwiceNode");
        assertThat(lagotto(0, "report", data, classes, "--html=" + temp.resolve("html")))
                .contains("8 of 12", "café[key]");
        assertThat(lagotto(1, "check", data, classes, "--min-coverage=0.9")).contains("below the minimum");
        assertThat(lagotto(2, "histogram", temp.resolve("html").toString())).contains("no data");
    }

    private static String lagotto(int exitCode, String... args) throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", JAR);
        java.command().addAll(List.of(args));
        Process process = java.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s", output).isEqualTo(exitCode);
        return output;
    }
}
