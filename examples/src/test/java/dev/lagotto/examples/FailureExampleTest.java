package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import dev.lagotto.recorder.Recording;
import java.nio.file.Path;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs an example that fails, and holds its message to the letter. */
class FailureExampleTest {
    @Disabled("It fails on purpose; the enclosing test runs it")
    @SpecializationTest
    static class Failing {
        @Test
        void wronglyExpectsTwoValuesToBeCached(@NodeUnderTest NegateNode node) {
            node.execute(1);
            node.execute(2);
            assertThat(node).hasActive("doInt");
        }
    }

    @Test
    void failureShowsTheWholeNode(@TempDir Path output) {
        Throwable failure = EngineTestKit.engine("junit-jupiter")
                .configurationParameter("junit.jupiter.conditions.deactivate", "*DisabledCondition")
                .configurationParameter("lagotto.output", output.toString())
                .selectors(selectClass(Failing.class))
                .execute()
                .testEvents()
                .assertStatistics(tests -> tests.failed(1))
                .failed()
                .list()
                .get(0)
                .getRequiredPayload(TestExecutionResult.class)
                .getThrowable()
                .orElseThrow();

        String table = """
                Expected NegateNode to have active: doInt
                but doInt was replaced by doGeneric

                  NegateNode (NegateNode.java)
                  > doInt       replaced by doGeneric   guards: cachedValue == value; limit 1
                    doGeneric   active
                """;
        String history = """

                  History:
                    doInt activated for <int>
                    doInt found its cache full for <Integer>
                    doGeneric activated for <Integer>
                    doInt replaced by doGeneric for <Integer>
                """;
        String expected = Recording.ofAgent().isPresent() ? table + history : table;
        assertEquals(expected.strip(), failure.getMessage().strip());
        assertEquals("wronglyExpectsTwoValuesToBeCached", failure.getStackTrace()[0].getMethodName());
    }
}
