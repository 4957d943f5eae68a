package dev.lagotto.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleRecipeIT {
    private static final Path RECIPE = Path.of("src/it/gradle");

    @TempDir
    Path temp;

    @Test
    void theDocsShowTheRecipeThatRuns() throws IOException {
        assertThat(Files.readString(Path.of("../docs/build-integration.md")))
                .contains(Files.readString(RECIPE.resolve("build.gradle")));
    }

    @Test
    void reportsAndGatesWithJUnit6() throws Exception {
        Path project = temp.resolve("my language");
        copy(RECIPE, project);
        copy(Path.of("src/it/parent/nodes"), project.resolve("src/main/java"));

        assertThat(gradle(project, 0, "lagottoBaseline", "check"))
                .containsPattern("Specializations +2 of 2")
                .contains("The coverage check passed.");
        assertThat(project.resolve("build/reports/lagotto/lagotto-pages/tests.html"))
                .content()
                .contains("doublesNumbers");
        assertThat(project.resolve("target")).doesNotExist();

        assertThat(gradle(project, 1, "test", "--tests", "*.doublesNumbers", "lagottoCheck"))
                .contains("specializations: 1 of 2 (50%) covered, below the minimum of 90%")
                .contains("not in the baseline: uncovered demo.TwiceNode doString");
    }

    private String gradle(Path project, int exitCode, String... tasks) throws Exception {
        Path log = temp.resolve("gradle.log");
        ProcessBuilder gradle = new ProcessBuilder(
                        "gradle",
                        "--no-daemon",
                        "-Dorg.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1",
                        "-Dmaven.repo.local=" + System.getProperty("test.repository"))
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        gradle.command().addAll(Stream.of(tasks).toList());
        gradle.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = gradle.start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(process.exitValue()).as("%s", output).isEqualTo(exitCode);
        return output;
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
