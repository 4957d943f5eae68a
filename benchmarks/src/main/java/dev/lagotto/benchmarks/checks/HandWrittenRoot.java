package dev.lagotto.benchmarks.checks;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;

/** The root that a test writes for itself when it has no extension. */
public final class HandWrittenRoot extends RootNode {
    @Child
    private Node node;

    private HandWrittenRoot(Node node) {
        super(null);
        this.node = node;
    }

    public static <T extends Node> T adopt(T node) {
        new HandWrittenRoot(node).adoptChildren();
        return node;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return node;
    }
}
