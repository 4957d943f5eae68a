package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks through the nodes that stand between a library's user and its exports: dispatchers and assertion wrappers. */
public final class Libraries {
    private Libraries() {}

    /** The cached exports that a library which is no export itself leads to. */
    public static List<Node> exportsBehind(Node library) {
        List<Node> exports = new ArrayList<>();
        List<Node> work = new ArrayList<>(List.of(library));
        for (int i = 0; i < work.size(); i++) {
            for (Node child : work.get(i).getChildren()) {
                NodeType.Category category = NodeType.of(child).category;
                if (category == NodeType.Category.CACHED) {
                    exports.add(child);
                } else if (category == NodeType.Category.LIBRARY) {
                    work.add(child);
                }
            }
        }
        return exports;
    }

    /** Whether the library is a dispatcher that has passed its limit or has none, or has passed its limit of keys. */
    static boolean dispatchesUncached(@Nullable Object library) {
        if (!(library instanceof Node node)) {
            return false;
        }
        if (node instanceof DynamicObjectLibrary && KeyCaches.isUncachedBelow(node)) {
            return true;
        }
        NodeType type = NodeType.of(node);
        if (type.category == NodeType.Category.LIBRARY) {
            for (Node child : node.getChildren()) {
                if (NodeType.of(child).isUncachedDispatch) {
                    return true;
                }
            }
        }
        return type.isUncachedDispatch;
    }
}
