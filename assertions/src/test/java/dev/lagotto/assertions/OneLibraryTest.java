package dev.lagotto.assertions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a user of one style in a JVM that has neither the other library, nor JUnit, nor opentest4j. */
class OneLibraryTest {
    /** ASM is a jar of its own until lagotto-introspection is packaged. */
    private static final String RUNTIME = ".*(graalvm|lagotto-|ow2).*";

    private static final String HAMCREST_1 = "target/hamcrest-1.3/hamcrest-core-1.3.jar";

    @ParameterizedTest
    @CsvSource({"AssertJUser, assertj-core", "HamcrestUser, hamcrest-3", "HamcrestUser, hamcrest-core-1.3"})
    void needsNoOtherLibrary(String user, String library) throws Exception {
        String classPath = Stream.concat(
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)),
                        Stream.of(HAMCREST_1))
                .filter(entry -> entry.contains(library) || !entry.endsWith(".jar") || entry.matches(RUNTIME))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-ea", "-cp", classPath, getClass().getPackageName() + "." + user)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output)
                .contains("loaded from ", library, "doInt was replaced by doGeneric", "> doInt", "did you mean doInt?");
    }
}
