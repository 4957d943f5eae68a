package dev.lagotto.assertions;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.doubling;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.hamcrest.NodeMatchers.hasCachedValue;
import static dev.lagotto.hamcrest.NodeMatchers.hasCachedValues;
import static dev.lagotto.hamcrest.NodeMatchers.hasReplacedAfterRunning;
import static dev.lagotto.hamcrest.NodeMatchers.isUnchangedSince;
import static dev.lagotto.hamcrest.NodeMatchers.noNode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.anyOf;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import dev.lagotto.assertions.Nodes.CallNode;
import dev.lagotto.assertions.Nodes.DoubleNode;
import dev.lagotto.assertions.Nodes.NegateNode;
import dev.lagotto.assertj.NodeAssert;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.Origin;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.graalvm.polyglot.Value;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Ways in which the thing that a negation denies could happen unseen. Each is seen, or the check refuses. */
@SuppressWarnings("try")
class NegativeChecksTest {
    private static void fails(ThrowingCallable check, String... fragments) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContainingAll(fragments);
    }

    private static void refused(ThrowingCallable check, String fix) {
        assertThatThrownBy(check).isInstanceOf(MisuseException.class).hasMessageContaining(fix);
    }

    private static TruffleString text(String text, TruffleString.Encoding encoding) {
        return TruffleString.fromJavaStringUncached(text, encoding);
    }

    @SuppressWarnings("UnnecessaryStringBuilder") // It prints its content, and defines no equals.
    static Stream<Arguments> lookAlikes() {
        String longText = "x".repeat(500);
        return Stream.of(
                arguments(1L, 1),
                arguments(1, 1L),
                arguments(1.0, 1),
                arguments((byte) 1, 1),
                arguments(0.1f, 0.1),
                arguments(BigInteger.ONE, 1),
                arguments('x', "x"),
                arguments(text("x", TruffleString.Encoding.UTF_16), "x"),
                arguments("x", text("x", TruffleString.Encoding.UTF_8)),
                arguments(text(longText, TruffleString.Encoding.UTF_8), longText),
                arguments(text("é", TruffleString.Encoding.UTF_8), text("é", TruffleString.Encoding.UTF_16)),
                arguments(new StringBuilder("x"), new StringBuilder("x")),
                arguments(TimeUnit.DAYS, "DAYS"),
                arguments(new long[] {1, 2}, new int[] {1, 2}),
                arguments(new Object[] {1L, "a"}, List.of(1, "a")));
    }

    @ParameterizedTest
    @MethodSource("lookAlikes")
    void aLookAlikePassesUnderNoNegation(Object cached, Object meant) {
        CallNode node = call(new Object[] {cached});
        Object[] all = {meant};
        TreeSnapshot tree = TreeSnapshot.of(node).ofClass(CallNode.class);
        List<ThrowingCallable> checks = List.of(
                () -> assertThat(node).hasCachedValue("doCached", "cachedValue", meant),
                () -> assertThat(node).doesNotHaveCachedValue("doCached", "cachedValue", meant),
                () -> assertThat(node).doesNotHaveCachedValues("doCached", "cachedValue", all),
                () -> assertThat(tree).noneSatisfy(each -> each.hasCachedValue("doCached", "cachedValue", meant)),
                () -> MatcherAssert.assertThat(node, not(hasCachedValue("doCached", "cachedValue", meant))),
                () -> MatcherAssert.assertThat(node, not(hasCachedValues("doCached", "cachedValue", all))),
                () -> MatcherAssert.assertThat(tree, noNode(anyOf(hasCachedValue("doCached", "cachedValue", meant)))));
        checks.forEach(
                check -> fails(check, "\nand the cached ", cached.getClass().getTypeName()));
    }

    static Stream<Arguments> differentValues() {
        String longText = "x".repeat(500);
        return Stream.of(
                arguments(1L, 2L),
                arguments(1L, 2),
                arguments(0.0, -0.0),
                arguments(text("x", TruffleString.Encoding.UTF_16), "y"),
                arguments(text(longText + "a", TruffleString.Encoding.UTF_8), longText + "b"),
                arguments(new Object(), new Object()),
                arguments(new HandWrittenNode(), new HandWrittenNode()),
                arguments(new long[] {1, 2}, new int[] {1, 3}));
    }

    @ParameterizedTest
    @MethodSource("differentValues")
    void aValueThatIsReallyAbsentPasses(Object cached, Object other) {
        assertThat(call(new Object[] {cached})).doesNotHaveCachedValue("doCached", "cachedValue", other);
    }

    @Test
    void valuesThatCouldNeverMatchAreNoProofOfAbsence() {
        fails(
                () -> assertThat(call(1, 2)).doesNotHaveCachedValues("doCached", "cachedValue", List.of(1, 2)),
                "pass each as an argument");
        refused(
                () -> assertThat(call(1)).doesNotHaveCachedValue("doCached", "cachedValue", Value.asValue(1)),
                "polyglot Value");
    }

    private static NodeAssert afterBothValues() {
        NegateNode node = negate();
        return assertThat(node).when(() -> List.of(1, 2).forEach(node::execute));
    }

    @Test
    void stateAloneCannotDenyWhatCameAndWentInOneStep() {
        refused(() -> afterBothValues().doesNotActivate("doInt"), "inside a Recording");
        refused(() -> afterBothValues().doesNotReplace("doInt"), "inside a Recording");
        refused(() -> afterBothValues().addsEntries("doInt", 0), "End the step before");

        NegateNode full = negate(1);
        assertThat(full).when(() -> full.execute(2)).addsEntries("doInt", 0).doesNotActivate("doInt");
    }

    @Test
    void aRecordingShowsWhatCameAndWentInOneStep() {
        try (Recording recording = Recording.start()) {
            fails(() -> afterBothValues().doesNotActivate("doInt"), "became active during the step, and was replaced");
            fails(() -> afterBothValues().doesNotReplace("doInt"), "became active during the step");

            DoubleNode neverRan = doubling();
            assertThat(neverRan).when(() -> neverRan.execute(Integer.MAX_VALUE)).doesNotReplace("doExact");
        }
    }

    @Test
    void aRewriteShowsThatItsSpecializationWasActivated() {
        DoubleNode node = doubling();
        fails(
                () -> assertThat(node)
                        .when(() -> List.of(1, Integer.MAX_VALUE).forEach(node::execute))
                        .doesNotActivate("doExact"),
                "became active during the step, and was rewritten");
    }

    @Test
    void aRecordingThatCameLateCannotDenyAReplacementAfterRunning() {
        NegateNode replacedBefore = negate(1, 2);
        NegateNode ranBefore = negate(1);
        DoubleNode rewrittenLater = doubling(1);
        try (Recording recording = Recording.start()) {
            NegateNode forgotten = negate(1, 2);
            recording.reset();
            replacedBefore.execute(3);
            ranBefore.execute(2);
            rewrittenLater.execute(Integer.MAX_VALUE);
            for (Node node : List.of(replacedBefore, ranBefore, forgotten)) {
                refused(() -> assertThat(node).doesNotHaveReplacedAfterRunning("doInt"), "Start the recording before");
                refused(() -> MatcherAssert.assertThat(node, not(hasReplacedAfterRunning("doInt"))), "do not reset");
            }
            refused(() -> assertThat(rewrittenLater).doesNotHaveReplacedAfterRunning("doExact"), "Start the recording");
        }
    }

    @Test
    void aSnapshotIsNotComparedWithItselfOrWithAnotherSelection() {
        NodeSnapshot node = NodeSnapshot.of(negate(1));
        TreeSnapshot tree = TreeSnapshot.of(call(1));
        refused(() -> MatcherAssert.assertThat(node, isUnchangedSince(node)), "retake()");
        refused(() -> MatcherAssert.assertThat(tree, isUnchangedSince(tree)), "retake()");
        refused(
                () -> MatcherAssert.assertThat(tree.retake().ofClass(CallNode.class), not(isUnchangedSince(tree))),
                "earlier.retake()");
    }

    @Test
    void aGenericClassThatTheSelectionLeavesOutIsRefused() {
        TreeSnapshot tree = TreeSnapshot.of(new HandWrittenNode(negate(1))).ofClass(NegateNode.class);
        refused(() -> assertThat(tree).hasNoMegamorphicNodes(HandWrittenNode.class), "select by root or by line");
    }

    @Test
    void aMatcherOfNodesIsNotQuietlyFalseOfEverySnapshot() {
        TreeSnapshot tree = TreeSnapshot.of(negate(1));
        refused(() -> MatcherAssert.assertThat(tree, noNode(instanceOf(NegateNode.class))), "given a NodeSnapshot");
        MatcherAssert.assertThat(tree, noNode(instanceOf(CallNode.class)));
        MatcherAssert.assertThat(tree, noNode(not(instanceOf(NodeSnapshot.class))));
    }

    @Test
    void aHistogramOfInstructionsSaysNothingOfSpecializations() {
        Histogram instructions = Histogram.ofInstructions(Map.of(new Origin("", "return", "f", "", "", ""), 1L));
        refused(() -> assertThat(instructions).ranNothingUncached(), "counts instructions");
        refused(() -> assertThat(instructions).specializedNothing(), "counts instructions");
        refused(() -> assertThat(instructions).neverRan(NegateNode.class), "instructions");
        refused(() -> assertThat(instructions).hasExecutions(NegateNode.class, "doInt", 0), "instructions");
    }
}
