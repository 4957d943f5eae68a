package dev.lagotto.verifier;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.recorder.internal.probe.Sites;

/** Gives a node a parent under a root, and follows it if it replaces itself. */
final class Mount extends Node {
    @Child
    private Node node;

    private Mount(Node node) {
        this.node = node;
    }

    /** One root serves any number of mounts, and keeps none of them alive. */
    static RootNode newRoot() {
        RootNode root = new Root();
        root.getCallTarget();
        return root;
    }

    static Mount of(RootNode root, Node node) {
        Mount mount = new Mount(node);
        if (node instanceof RootNode own) {
            own.getCallTarget();
        } else if (node.getParent() == null) {
            root.insert(mount);
        }
        return mount;
    }

    Node node() {
        return node;
    }

    private static final class Root extends RootNode {
        Root() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            throw new UnsupportedOperationException("The verifier's root only adopts. Execute the node itself.");
        }

        @Override
        public String getName() {
            return Sites.VERIFIER_ROOT;
        }
    }
}
