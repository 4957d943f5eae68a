package dev.lagotto.assertj;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import java.util.function.Consumer;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.SoftAssertionsProvider;

/**
 * AssertJ's soft assertions with those of {@link NodeAssertions} added: failures are collected and reported together.
 * Misuse is still thrown at once.
 */
public class NodeSoftAssertions extends SoftAssertions {
    /** Creates a collector. End with {@link #assertAll()}. */
    public NodeSoftAssertions() {}

    /** Runs the callback on a new collector, and then fails if any of its assertions did. */
    public static void assertNodesSoftly(Consumer<NodeSoftAssertions> assertions) {
        SoftAssertionsProvider.assertSoftly(NodeSoftAssertions.class, assertions);
    }

    /** The soft {@link NodeAssertions#assertThat(Node)}. */
    public NodeAssert assertThat(Node actual) {
        return proxy(NodeAssert.class, Node.class, actual);
    }

    /** The soft {@link NodeAssertions#assertThat(Node, Node)}. */
    public NodeAssert assertThat(Node inlineTarget, Node inlinedNode) {
        return assertThat(inlinedNode).inlinedInto(inlineTarget);
    }

    /** The soft {@link NodeAssertions#assertThat(InlinedNode)}. */
    public NodeAssert assertThat(InlinedNode<?> actual) {
        Arguments.required(actual, "the inlined node");
        return assertThat(actual.target(), actual.node());
    }

    /** The soft {@link NodeAssertions#assertThat(DrivenNode)}. */
    public NodeAssert assertThat(DrivenNode<?> actual) {
        Node target = Arguments.required(actual, "the driven node").snapshot().inlineTarget();
        return target == null ? assertThat(actual.node()) : assertThat(target, actual.node());
    }

    /** The soft {@link NodeAssertions#assertThat(NodeSnapshot)}. */
    public NodeSnapshotAssert assertThat(NodeSnapshot actual) {
        return proxy(NodeSnapshotAssert.class, NodeSnapshot.class, actual);
    }

    /** The soft {@link NodeAssertions#assertThat(TreeSnapshot)}. */
    public TreeAssert assertThat(TreeSnapshot actual) {
        return proxy(TreeAssert.class, TreeSnapshot.class, actual);
    }

    /** The soft {@link NodeAssertions#assertThat(Recording)}. */
    public RecordingAssert assertThat(Recording actual) {
        return proxy(RecordingAssert.class, Recording.class, actual);
    }

    /** The soft {@link NodeAssertions#assertThat(Histogram)}. */
    public HistogramAssert assertThat(Histogram actual) {
        return proxy(HistogramAssert.class, Histogram.class, actual);
    }
}
