package dev.lagotto.introspection.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Node declarations that nobody chose, compiled by the real processor and driven with random inputs. */
class RandomNodesTest {
    private static final int HISTORIES = 25;

    @TestFactory
    Stream<DynamicTest> snapshotsAgreeWithTheWitness(@TempDir Path directory) throws IOException {
        DrawnNodes drawn = DrawnNodes.compile(directory, 0, 48);
        AtomicInteger reportsChecked = new AtomicInteger();
        return Stream.concat(
                drawn.nodes().stream()
                        .map(node -> dynamicTest(node.name(), () -> {
                            for (int seed = 0; seed < HISTORIES; seed++) {
                                reportsChecked.addAndGet(
                                        drawn.start(node, seed).run().reportsChecked());
                            }
                        })),
                Stream.of(dynamicTest(
                        "some overflows were held against the reports",
                        () -> assertThat(reportsChecked).hasPositiveValue())));
    }
}
