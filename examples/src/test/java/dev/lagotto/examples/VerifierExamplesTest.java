package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.lagotto.examples.nodes.AddNodeGen;
import dev.lagotto.examples.nodes.HalveNode;
import dev.lagotto.examples.nodes.HalveNodeGen;
import dev.lagotto.examples.nodes.NegateNodeGen;
import dev.lagotto.junit.VerifierTests;
import dev.lagotto.verifier.ForeignValue;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.ValueSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The examples of docs/verifier.md. */
class VerifierExamplesTest {
    private static void verifyHalveNode() {
        NodeVerifier.forNode(HalveNodeGen::create)
                .executing((node, a) -> node.execute(a))
                .withValues(ValueSet.numericEdges())
                .verify();
    }

    @Test
    void theManualShowsTheReportThatFindsTheFault() throws IOException {
        String manual = Files.readString(Path.of("../docs/verifier.md")).replace("\r\n", "\n");
        assertThatThrownBy(VerifierExamplesTest::verifyHalveNode)
                .isExactlyInstanceOf(AssertionError.class)
                .satisfies(failure -> assertThat(manual).contains("```\n" + failure.getMessage() + "\n```"));
    }

    private static void replayHalveNode() {
        NodeVerifier<HalveNode> verifier =
                NodeVerifier.forNode(HalveNodeGen::create).executing((node, a) -> node.execute(a));
        verifier.replay().call(0L).call(1).verify();
    }

    @Test
    void theRegressionTestFailsWhileTheFaultIsThere() {
        assertThatThrownBy(VerifierExamplesTest::replayHalveNode)
                .hasMessageContaining("(1) gives 0 on a fresh node, but gives 0.5");
    }

    @TestFactory
    Stream<DynamicTest> add() {
        return VerifierTests.of(NodeVerifier.forNode(AddNodeGen::create)
                .executing((node, a, b) -> node.execute(a, b))
                .withValues(0, 1, Integer.MAX_VALUE, 1L << 40, "a", ForeignValue.NULL));
    }

    @Test
    void negateAgreesWithJava() {
        NodeVerifier.forNode(NegateNodeGen::create)
                .executing((node, a) -> node.execute(a))
                .withValues(ValueSet.intEdges())
                .agreeingWith(a -> -((Integer) a).longValue())
                .withThreads(4)
                .requiringEverySpecialization()
                .verify();
    }

    @Test
    void aLibrary() {
        NodeVerifier.forLibrary(InteropLibrary.class)
                .executing((interop, receiver, index) -> interop.readArrayElement(receiver, (int) index))
                .withValuesFor(0, ValueSet.foreign())
                .withValuesFor(1, -1, 0, 3)
                .verify();
    }
}
