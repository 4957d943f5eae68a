package dev.lagotto.assertions;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.doubling;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.hamcrest.NodeMatchers.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.CoreMatchers.allOf;
import static org.hamcrest.CoreMatchers.not;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.Nodes.CallNode;
import dev.lagotto.assertions.Nodes.NegateNode;
import dev.lagotto.assertj.NodeSoftAssertions;
import dev.lagotto.assertj.RecordingAssert;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Libraries;
import dev.lagotto.hamcrest.NodeMatchers;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RecordingChecksTest {
    private final Recording recording = Recording.start();

    @AfterEach
    void close() {
        recording.close();
    }

    /** Both styles fail, and in the same words. */
    private void fails(Consumer<RecordingAssert> check, Matcher<Recording> matcher, String start) {
        AssertionError error = assertThrows(AssertionError.class, () -> check.accept(assertThat(recording)));
        assertThat(error).hasMessageStartingWith(start);
        assertThat(error.getStackTrace()[0].getClassName()).isEqualTo(getClass().getName());
        String mismatch = error.getMessage().split("\nbut ", 2)[1];
        assertThatThrownBy(() -> MatcherAssert.assertThat(recording, matcher)).hasMessageEndingWith(mismatch);
    }

    @Test
    void countsExecutions() {
        negate(1, 1, 2);
        assertThat(recording)
                .hasExecutions(NegateNode.class, "doInt", 2)
                .hasRun(NegateNode.class)
                .hasRun(NegateNode.class, "doInt", "doGeneric")
                .neverRan(CallNode.class)
                .neverRan(CallNode.class, "doCached");
        assertThat(recording.histogram()).hasExecutions(NegateNode.class, "doGeneric", 1);
        MatcherAssert.assertThat(
                recording.histogram(),
                allOf(hasExecutions(NegateNode.class, "doInt", 2), hasRun(NegateNode.class), neverRan(CallNode.class)));

        fails(
                a -> a.hasExecutions(NegateNode.class, "doInt", 1),
                hasExecutions(NegateNode.class, "doInt", 1),
                "Expected NegateNode to have 1 execution of doInt\nbut doInt ran 2 times\n\n  "
                        + recording.histogram().toString().lines().findFirst().orElseThrow());
        fails(
                a -> a.neverRan(NegateNode.class, "doGeneric"),
                neverRan(NegateNode.class, "doGeneric"),
                "Expected NegateNode never to have run: doGeneric\nbut doGeneric ran once\n\n");
        fails(
                a -> a.neverRan(NegateNode.class),
                neverRan(NegateNode.class),
                "Expected NegateNode never to have run\nbut it ran 3 times\n\n");
        fails(
                a -> a.hasRun(CallNode.class, "doCached"),
                hasRun(CallNode.class, "doCached"),
                "Expected CallNode to have run: doCached\nbut doCached never ran\nand no CallNode ran");
    }

    @Test
    void tellsReplacedFromReplacedAfterRunning() {
        Node overflowsAtOnce = doubling(Integer.MAX_VALUE);
        assertThat(overflowsAtOnce).hasReplaced("doExact").doesNotHaveReplacedAfterRunning("doExact");
        assertThatThrownBy(() -> assertThat(overflowsAtOnce).hasReplacedAfterRunning("doExact"))
                .hasMessageStartingWith(
                        "Expected DoubleNode to have replaced after running: doExact\nbut doExact never ran, and was rewritten");

        NegateNode node = negate(1);
        fails(
                a -> a.hasReplacedAfterRunning(NegateNode.class, "doInt"),
                hasReplacedAfterRunning(NegateNode.class, "doInt"),
                "Expected NegateNode to have replaced after running: doInt\nbut doInt ran once, and no node that ran it replaced it");
        MatcherAssert.assertThat(node, doesNotHaveReplacedAfterRunning("doInt"));
        node.execute(2);
        assertThat(node).hasReplacedAfterRunning("doInt");
        assertThat(recording).hasReplacedAfterRunning(NegateNode.class, "doInt");
        MatcherAssert.assertThat(node, hasReplacedAfterRunning("doInt"));
        assertThatThrownBy(() -> assertThat(node).doesNotHaveReplacedAfterRunning("doInt"))
                .hasMessageContaining("but doInt ran once, and was then replaced");
    }

    @Test
    void aRewriteAfterRunningThatActivatesTheReplacerCounts() {
        assertThat(doubling(1, Integer.MAX_VALUE)).hasReplacedAfterRunning("doExact");
        assertThat(recording).hasReplacedAfterRunning(Nodes.DoubleNode.class, "doExact");
    }

    @Test
    void findsUncachedExecutions() {
        doubling("a");
        assertThat(recording).ranNothingUncached();
        Nodes.uncached().execute("a");
        Nodes.uncached().execute("b");
        fails(
                a -> a.ranNothingUncached(),
                ranNothingUncached(),
                "Expected no DSL node to have run uncached\nbut the recording has 2 uncached executions\n\n  DoubleNode.doText(String)   2 uncached executions");
    }

    @Test
    void findsWhatSpecializesAfterTheWarmUp() {
        NegateNode warm = negate(1);
        recording.reset();
        warm.execute(1);
        assertThat(recording).specializedNothing().respecializedNothing();

        doubling(1);
        assertThat(recording).respecializedNothing();
        fails(
                a -> a.specializedNothing(),
                specializedNothing(),
                "Expected no DSL node to have specialized\nbut the recording has 1 activation\n\n  DoubleNode.doExact   1 activation");

        warm.execute(2);
        fails(
                a -> a.respecializedNothing(),
                respecializedNothing(),
                "Expected no DSL node to have respecialized\nbut the recording has 1 respecialization\n\n  NegateNode.doGeneric   1 respecialization");
    }

    @Test
    void findsAnOverflowThatTruffleIsNotToldOf() {
        Nodes.ReportingNode reporting = Nodes.reporting(1);
        fails(
                a -> a.reportedEveryOverflow(),
                not(NodeMatchers.reportedEveryOverflow()),
                "Expected no DSL node to have overflowed a cache without reporting polymorphism\nbut no cache overflowed");

        reporting.execute(2);
        negate(1, 2);
        assertThat(recording.histogram().only(Nodes.ReportingNode.class)).reportedEveryOverflow();
        fails(
                a -> a.reportedEveryOverflow(),
                NodeMatchers.reportedEveryOverflow(),
                "Expected no DSL node to have overflowed a cache without reporting polymorphism\nbut the recording has 1 unreported overflow\n\n  NegateNode.doInt   1 unreported overflow\n\n  Mark the node class");
    }

    @Test
    void anEmptyRecordingPassesNothing() {
        fails(
                a -> a.neverRan(NegateNode.class),
                not(hasRun(NegateNode.class)),
                "Expected NegateNode never to have run\nbut nothing at all was recorded");
        fails(
                a -> a.respecializedNothing(),
                respecializedNothing(),
                "Expected no DSL node to have respecialized\nbut nothing at all was recorded");
    }

    @Test
    void aClassThatCouldNotBeCountedIsNoProofOfAbsence() {
        negate(1);
        assertThat(withUncounted(true)).ranNothingUncached();
        assertThat(withUncounted(false).only(NegateNode.class)).ranNothingUncached();
        assertThatThrownBy(() -> assertThat(withUncounted(false)).ranNothingUncached())
                .isInstanceOf(MisuseException.class)
                .hasMessageStartingWith("what a.BigNodeGen ran is unknown: too large");
    }

    private Histogram withUncounted(boolean excluded) {
        Uncounted type = new Uncounted("a.BigNodeGen", "a.BigNode", "too large", excluded);
        return Histogram.of(RunData.builder().add(recording.data()).add(type).build());
    }

    @Test
    void refusesMisuse() {
        negate(1);
        List<ThrowingCallable> misuses = List.of(
                () -> assertThat(recording).neverRan(CallNode.class, "doCachd"),
                () -> assertThat(recording).neverRan(String.class),
                () -> assertThat(recording).hasExecutions(NegateNode.class, "doInt", -1),
                () -> assertThat((Recording) null).ranNothingUncached(),
                () -> MatcherAssert.assertThat(negate(), not(ranNothingUncached())));
        misuses.forEach(misuse -> assertThatThrownBy(misuse).isInstanceOf(MisuseException.class));

        Node node = negate(1, 2);
        recording.close();
        assertThatThrownBy(() -> assertThat(node).doesNotHaveReplacedAfterRunning("doInt"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("inside a Recording");
    }

    @Test
    void knowsWhetherAStatelessNodeRan() {
        Nodes.EchoNode echo = Nodes.echo();
        Nodes.echo().execute(1);
        assertThat(echo).isUninitialized().hasInstances("doAny", 0);
        assertThatThrownBy(() -> assertThat(echo).hasActive("doAny"))
                .hasMessageContaining("but doAny did not run while it was recorded");
        echo.execute(1);
        assertThat(echo).hasOnlyActive("doAny").isMonomorphicOn("doAny");
    }

    @Test
    void knowsWhichMessagesOfAStatelessLibraryRan() {
        Object receiver = new Libraries.NoMembers();
        InteropLibrary library = Fixtures.adopt(InteropLibrary.getFactory().create(receiver));
        library.hasArrayElements(receiver);
        assertThat(library).hasActive("hasArrayElements").doesNotHaveActive("readArrayElement");
    }

    @Test
    void aFailureShowsTheHistory() {
        Node node = negate(1, 2);
        assertThatThrownBy(() -> assertThat(node).hasActive("doInt"))
                .hasMessageEndingWith("doGeneric   active\n\n  History:\n"
                        + recording.of(node).toString().indent(4).stripTrailing())
                .hasMessageContaining("doInt replaced by doGeneric for <int>");
        assertThatThrownBy(() -> assertThat(call(1)).hasCachedNode("doCached", "kind", kind -> kind.isUninitialized()))
                .hasMessageContaining("History:");
    }

    @Test
    void worksSoftly() {
        negate(1);
        NodeSoftAssertions softly = new NodeSoftAssertions();
        softly.assertThat(recording).neverRan(NegateNode.class).ranNothingUncached();
        softly.assertThat(recording.histogram()).hasRun(CallNode.class);
        assertThat(softly.errorsCollected()).hasSize(2);
    }
}
