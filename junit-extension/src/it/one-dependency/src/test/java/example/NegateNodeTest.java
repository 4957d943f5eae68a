package example;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.junit.ExpectSpecializations;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import dev.lagotto.junit.VerifierTests;
import dev.lagotto.recorder.Recording;
import dev.lagotto.verifier.NodeVerifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@SpecializationTest
class NegateNodeTest {
    @Test
    void runsOnTheExpectedJUnit() {
        assertThat(Test.class.getPackage().getImplementationVersion()).startsWith(System.getProperty("expected.junit"));
    }

    /** The node has no uncached version, so one of these is aborted. */
    @TestFactory
    Stream<DynamicTest> isSound() {
        return VerifierTests.of(NodeVerifier.forNode(NegateNodeGen::create)
                .executing((node, value) -> node.execute((Integer) value))
                .withValues(1, 2, 3));
    }

    @Nested
    class Recorded {
        @Test
        @ExpectSpecializations(active = "doInt")
        void counts(@NodeUnderTest NegateNode node, Recording recording) {
            node.execute(1);
            assertThat(recording).hasExecutions(NegateNode.class, "doInt", 1);
        }
    }
}
