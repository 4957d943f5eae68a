package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.NodeVerifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class VerifierTestsTest {
    private static final class RememberingNode extends Node {
        private Object first;

        Object execute(Object value) {
            first = first == null ? value : first;
            return first;
        }
    }

    static class Sample {
        @TestFactory
        Stream<DynamicTest> remembering() {
            return VerifierTests.of(NodeVerifier.forNode(RememberingNode::new)
                    .executing((node, a) -> node.execute(a))
                    .withValues(1, 2)
                    .agreeingWith(a -> a)
                    .skipping(Check.PAST_THE_LIMIT));
        }
    }

    @Test
    void presentsOneTestForEachCheckThatIsOn() {
        Events tests = EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(Sample.class))
                .execute()
                .testEvents();

        assertThat(namesOf(tests.succeeded()))
                .containsExactly("Total", "It settles", "Copies", "Agrees with the reference");
        assertThat(namesOf(tests.aborted())).containsExactly("Cached and uncached agree");
        assertThat(namesOf(tests.failed())).containsExactly("Order does not matter");
        assertThat(tests.failed()
                        .list()
                        .get(0)
                        .getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .hasMessageContaining("(2) gives 2 on a fresh node, but gives 1 after 1 other call");
    }

    private static Stream<String> namesOf(Events events) {
        return events.map(event -> event.getTestDescriptor().getDisplayName());
    }
}
