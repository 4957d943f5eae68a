package dev.lagotto.introspection.internal.host;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import org.jspecify.annotations.Nullable;

/** Gives a node that is tested on its own a parent under a root, and follows it if it replaces itself. */
public final class Mount extends Node {
    @Child
    private Node node;

    private Mount(Node node) {
        this.node = node;
    }

    /** One root serves any number of mounts, and keeps none of them alive. */
    public static RootNode newRoot() {
        return newRoot(new FrameDescriptor());
    }

    /** A root for nodes that ask it for their frame's descriptor. */
    public static RootNode newRoot(FrameDescriptor descriptor) {
        RootNode root = new Root(descriptor);
        root.getCallTarget();
        return root;
    }

    /** Puts the node under the root, unless it has a parent or is a root itself. */
    public static Mount of(RootNode root, Node node) {
        Mount mount = new Mount(node);
        if (node instanceof RootNode own) {
            own.getCallTarget();
        } else if (node.getParent() == null) {
            root.insert(mount);
        }
        return mount;
    }

    /** Puts the whole tree that a node is in under a root, unless it has one. */
    public static void adopt(Node node) {
        Node top = node;
        while (top.getParent() != null) {
            top = top.getParent();
        }
        if (top instanceof RootNode own) {
            own.adoptChildren();
        } else {
            new Root(new FrameDescriptor()).insert(new Mount(top));
        }
    }

    /** Whether the root is one that only adopts. */
    public static boolean isItsRoot(@Nullable RootNode root) {
        return root instanceof Root;
    }

    /** The node, or the one that replaced it. */
    public Node node() {
        return node;
    }

    /** It is never called, and belongs to no language. */
    private static final class Root extends RootNode {
        Root(FrameDescriptor descriptor) {
            super(null, descriptor);
            TruffleVersion.requireSupported();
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
}
