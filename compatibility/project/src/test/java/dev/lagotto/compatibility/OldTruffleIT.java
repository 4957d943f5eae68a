package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Recording;
import dev.lagotto.verifier.NodeVerifier;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On a Truffle from before the generated code that Lagotto knows, each way in gives the refusal. */
class OldTruffleIT {
    static final class Program {
        static final class AnyNode extends Node {}

        public static void main(String[] args) {
            List<Runnable> waysIn = List.of(
                    () -> NodeSnapshot.of(new AnyNode()),
                    () -> TreeSnapshot.of(new AnyNode()),
                    () -> InlinedNode.create(AnyNode.class),
                    () -> Recording.start().close(),
                    () -> NodeVerifier.forNode(AnyNode::new)
                            .executing((node, value) -> value)
                            .withValues(1)
                            .verify());
            for (Runnable way : waysIn) {
                try {
                    way.run();
                    System.out.println("not refused");
                } catch (RuntimeException | LinkageError e) {
                    System.out.println(e);
                }
            }
        }
    }

    @Test
    void theRefusalNamesTheVersion() throws Exception {
        String classPath = Stream.concat(
                        Stream.of("target/old-truffle" + File.separator + "*", "target/test-classes"),
                        Stream.of(Published.values()).map(module -> module.jar().toString()))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath, Program.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .hasSize(5)
                .containsOnly("dev.lagotto.introspection.MisuseException: Lagotto does not recognise the generated code"
                        + " of Truffle in truffle-api-22.3.0.jar; build and run on Truffle 23.1 or later");
    }
}
