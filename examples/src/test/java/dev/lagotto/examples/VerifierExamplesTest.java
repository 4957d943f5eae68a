package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.HalveNode;
import dev.lagotto.examples.nodes.HalveNodeGen;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.junit.VerifierTests;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.ForeignValue;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.ValueSet;
import dev.lagotto.verifier.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The examples of docs/verifier.md. */
class VerifierExamplesTest {
    private static void verifyHalveNode() {
        NodeVerifier.forClass(HalveNode.class)
                .withValues(ValueSet.numericEdges())
                .verify();
    }

    @Test
    void aFactoryAndALambdaFindTheSame() {
        assertThatThrownBy(VerifierExamplesTest::verifyHalveNodeByHand)
                .hasMessageStartingWith("Found 1 fault in HalveNode.");
    }

    @Test
    void everyNodeOfPupNeedsOnlyItsClassAndValues() throws IOException, ClassNotFoundException {
        List<String> driven = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/lagotto/examples/nodes"))) {
            for (Path file : files.toList()) {
                if (Files.readString(file).contains("@Specialization")) {
                    String name = file.getFileName().toString().replace(".java", "");
                    Verification verification = NodeVerifier.forClass(
                                    Class.forName("dev.lagotto.examples.nodes." + name))
                            .withValues(1, 2L)
                            .withBudget(1000)
                            .run();
                    assertThat(verification.whyNotApplied(Check.ORDER)).as(name).isEmpty();
                    driven.add(name);
                }
            }
        }
        assertThat(driven).contains("AddNode", "DispatchNode", "ReadPropertyNode", "ToTextNode");
    }

    private static void verifyHalveNodeByHand() {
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
        NodeVerifier<HalveNode> verifier = NodeVerifier.forClass(HalveNode.class);
        verifier.replay().call(0L).call(0).verify();
    }

    @Test
    void theRegressionTestFailsWhileTheFaultIsThere() {
        assertThatThrownBy(VerifierExamplesTest::replayHalveNode)
                .hasMessageContaining("(0) gives 0 on a fresh node, but gives 0.0");
    }

    @TestFactory
    Stream<DynamicTest> add() {
        return VerifierTests.of(NodeVerifier.forClass(AddNode.class)
                .withValues(0, 1, Integer.MAX_VALUE, 1L << 40, "a", ForeignValue.NULL));
    }

    @Test
    void negateAgreesWithJava() {
        NodeVerifier.forClass(NegateNode.class)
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
