package dev.lagotto.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the build has put things. The benchmarks run in the root of the checkout. */
public final class Build {
    public static final Path LAGOTTO_AGENT = path("recorder/target/lagotto-recorder.jar");
    public static final Path JACOCO_AGENT = path("benchmarks/target/tools/jacoco-agent.jar");
    public static final Path DSL_PROCESSOR = path("benchmarks/target/tools/dsl-processor.jar");

    public static final Path OPTIMIZING_JARS = path("benchmarks/target/optimizing");
    public static final @Nullable String JDK_25 = System.getenv("JDK25_HOME");

    private Build() {}

    /** A file of the checkout. */
    public static Path path(String relative) {
        return Path.of(relative).toAbsolutePath();
    }

    /** A new, empty directory that {@code mvn clean} removes. */
    public static Path scratch() throws IOException {
        return Files.createTempDirectory(path("benchmarks/target"), "scratch");
    }
}
