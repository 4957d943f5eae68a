package dev.lagotto.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WithoutFrameworksTest {
    static final class Program {
        public static void main(String[] args) {
            NodeVerifier.forNode(OrderTestFactory.TwoFaultsNodeGen::create)
                    .executing((node, a) -> node.execute(a))
                    .withValues(1, 0.5, ForeignValue.NULL)
                    .verify();
        }
    }

    @Test
    void reportsFaultsWithNoTestFrameworkOnTheClassPath() throws IOException, InterruptedException {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry ->
                        !new File(entry).getName().matches("(assertj|hamcrest|junit|opentest4j|jqwik|jspecify).*"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath, Program.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("java.lang.AssertionError: Found 2 faults in TwoFaultsNode.");
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
