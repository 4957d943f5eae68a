package dev.lagotto.assertj;

import dev.lagotto.introspection.NodeSnapshot;

/** Assertions on a node as it was when a snapshot was taken or, after {@link #when}, as that step left it. */
public class NodeSnapshotAssert extends AbstractNodeAssert<NodeSnapshotAssert, NodeSnapshot> {
    /** Prefer {@link NodeAssertions#assertThat(NodeSnapshot)}. Soft assertions call this. */
    public NodeSnapshotAssert(NodeSnapshot actual) {
        super(actual, NodeSnapshotAssert.class);
    }
}
