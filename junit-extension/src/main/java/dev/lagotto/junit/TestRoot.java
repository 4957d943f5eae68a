package dev.lagotto.junit;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;

/** The root that adopts a node under test. It is never called, and belongs to no language. */
final class TestRoot extends RootNode {
    @SuppressWarnings("UnusedVariable") // Truffle reads it to adopt the node, and writes it to replace the node.
    @Child
    private Node node;

    private TestRoot(Node node) {
        super(null);
        this.node = node;
    }

    /** Puts the node's tree under a root, unless it has one. */
    static void adopt(Node node) {
        Node top = node;
        while (top.getParent() != null) {
            top = top.getParent();
        }
        (top instanceof RootNode ? top : new TestRoot(top)).adoptChildren();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        throw new UnsupportedOperationException("execute the node under test, not its root");
    }

    @Override
    public String getName() {
        return "test";
    }
}
