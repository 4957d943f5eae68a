package dev.lagotto.assertj;

import com.oracle.truffle.api.nodes.Node;

/** Assertions on a live node: each check reads the node anew. */
public class NodeAssert extends AbstractNodeAssert<NodeAssert, Node> {
    /** Prefer {@link NodeAssertions#assertThat(Node)}. Soft assertions call this. */
    public NodeAssert(Node actual) {
        super(actual, NodeAssert.class);
    }
}
