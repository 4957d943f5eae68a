package dev.lagotto.assertj;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;

/**
 * The entry point of Lagotto's AssertJ assertions. It can be star-imported beside AssertJ's own {@code Assertions}. A
 * node that is also {@code Iterable} or {@code Comparable} then needs a cast to {@link Node}.
 *
 * <pre>{@code
 * assertThat(node).hasOnlyActive("doGeneric").hasReplaced("doInt");
 * }</pre>
 */
public final class NodeAssertions {
    private NodeAssertions() {}

    /** Starts assertions on a DSL node or a cached library. */
    public static NodeAssert assertThat(Node actual) {
        return new NodeAssert(actual);
    }

    /** Starts assertions on an inlined node, whose state is in its target. */
    public static NodeAssert assertThat(Node inlineTarget, Node inlinedNode) {
        return new NodeAssert(inlinedNode).inlinedInto(inlineTarget);
    }

    /** Starts assertions on an inlined node that is tested on its own. */
    public static NodeAssert assertThat(InlinedNode<?> actual) {
        Arguments.required(actual, "the inlined node");
        return assertThat(actual.target(), actual.node());
    }

    /** Starts assertions on a node that is executed with plain values. */
    public static NodeAssert assertThat(DrivenNode<?> actual) {
        Node target = Arguments.required(actual, "the driven node").snapshot().inlineTarget();
        return target == null ? assertThat(actual.node()) : assertThat(target, actual.node());
    }

    /** Starts assertions on a node as it was. */
    public static NodeSnapshotAssert assertThat(NodeSnapshot actual) {
        return new NodeSnapshotAssert(actual);
    }

    /** Starts assertions on the nodes of a program. */
    public static TreeAssert assertThat(TreeSnapshot actual) {
        return new TreeAssert(actual);
    }

    /** Starts assertions on what a recording counts. */
    public static RecordingAssert assertThat(Recording actual) {
        return new RecordingAssert(actual);
    }

    /** Starts assertions on what was counted. */
    public static HistogramAssert assertThat(Histogram actual) {
        return new HistogramAssert(actual);
    }
}
