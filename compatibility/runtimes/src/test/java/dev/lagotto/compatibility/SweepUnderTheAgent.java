package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** Loads generated classes under the agent, and has the JVM verify their probes. */
public final class SweepUnderTheAgent {
    private SweepUnderTheAgent() {}

    static void assertAllCounted(Collection<String> internalNames) throws IOException, InterruptedException {
        assertThat(Fork.underTheAgent(SweepUnderTheAgent.class, String.join("\n", internalNames)))
                .isEqualTo(new Fork(0, "not counted: []"));
    }

    @SuppressWarnings("ReturnValueIgnored")
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        for (String name : Files.readAllLines(Path.of(args[0]))) {
            // HotSpot links a class, and so verifies it, before it lists its methods.
            Class.forName(name.replace('/', '.'), false, SweepUnderTheAgent.class.getClassLoader())
                    .getDeclaredMethods();
        }
        System.out.println(
                "not counted: " + Recording.ofAgent().orElseThrow().data().uncounted());
    }
}
