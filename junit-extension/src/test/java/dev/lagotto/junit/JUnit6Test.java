package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The classes that were compiled against JUnit 5 pass the same tests on JUnit 6. */
class JUnit6Test {
    @Test
    void passesTheSameTests() throws Exception {
        String classPath = Stream.concat(
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .filter(entry -> !entry.matches(".*junit-(jupiter|platform|vintage)[^/\\\\]*\\.jar")),
                        Stream.of("target/junit-6/*"))
                .collect(Collectors.joining(File.pathSeparator));
        String output = Launch.inNewJvm(
                classPath,
                List.of("-Dlagotto.output=target/lagotto-cases"),
                InjectionTest.class,
                ContextTest.class,
                FailureTest.class,
                MisuseTest.class,
                ParallelTest.class,
                ReportTest.class,
                RecordingTest.class,
                ClassTemplateTest.class,
                NoAnnotationIsIgnoredTest.class);
        assertThat(output).contains("JUnit 6.").doesNotContain("CloseableResource");
    }
}
