package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.NodeVerifier;
import java.time.Duration;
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

    static class Functions {
        private static GuestVerifier js(String... functions) {
            return GuestVerifier.forLanguage("js")
                    .withValues("1")
                    .withFunctions(1, functions)
                    .withParallelism(1)
                    .withBudget(50)
                    .reportingTo(line -> {});
        }

        @TestFactory
        Stream<DynamicTest> sound() {
            return VerifierTests.of(js("a => a + 1", "a => -a"));
        }

        @TestFactory
        Stream<DynamicTest> uncheckable() {
            return VerifierTests.of(js("a => a", "a => { for (;;); }").withCallLimit(Duration.ofMillis(500)));
        }
    }

    @Test
    void presentsOneTestForEachGuestFunction() {
        Events tests = Run.of(Functions.class).results().testEvents();

        assertThat(namesOf(tests.started())).hasSize(4);
        assertThat(namesOf(tests.succeeded())).contains("a => a + 1", "a => -a");
        assertThat(namesOf(tests.aborted())).contains("a => { for (;;); }");
    }

    private static Stream<String> namesOf(Events events) {
        return events.map(event -> event.getTestDescriptor().getDisplayName());
    }
}
