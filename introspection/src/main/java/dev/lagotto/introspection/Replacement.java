package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.NodeVisitor;
import dev.lagotto.introspection.internal.reflect.ChildFields;
import java.lang.reflect.Field;

/** Detects a node that {@code Node.replace} took out of its tree. It keeps its parent, which no longer holds it. */
final class Replacement implements NodeVisitor {
    private final Node sought;

    private Replacement(Node sought) {
        this.sought = sought;
    }

    static void check(Node node) {
        Node parent = node.getParent();
        if (parent != null && NodeUtil.forEachChild(parent, new Replacement(node))) {
            refuseIfDisplaced(node, parent);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean visit(Node child) {
        return child != sought;
    }

    /** A test may adopt a node with {@code insert} alone. Then no child field of the parent could ever hold it. */
    private static void refuseIfDisplaced(Node node, Node parent) {
        if (!parent.getChildren().iterator().hasNext()) {
            return;
        }
        for (Field field : ChildFields.of(parent.getClass())) {
            Class<?> held = field.getType().isArray() ? field.getType().getComponentType() : field.getType();
            if (held.isInstance(node)) {
                throw new MisuseException(Subjects.nameOf(node) + " was replaced in its tree: its parent "
                        + Subjects.nameOf(parent) + " no longer holds it; get the new node from the parent, or use"
                        + " TreeSnapshot.of(root)");
            }
        }
    }
}
