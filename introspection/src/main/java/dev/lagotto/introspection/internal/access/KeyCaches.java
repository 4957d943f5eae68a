package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the one hand-written cache that most languages run through: that of the keys in a {@code DynamicObjectLibrary}.
 * It is a chain of child nodes, newest first. Past its limit, one shared node that looks each key up takes its place.
 */
public final class KeyCaches {
    private KeyCaches() {}

    /** Whether a cached parameter of this type holds such a cache. */
    public static boolean isOne(String descriptor) {
        return descriptor.startsWith("Lcom/oracle/truffle/")
                && descriptor.endsWith("/DynamicObjectLibraryImpl$KeyCacheNode;");
    }

    /** Whether a {@code DynamicObjectLibrary} has given up on the keys of any shape that it holds. */
    static boolean isUncachedBelow(Node library) {
        for (Node child : library.getChildren()) {
            if (child.getClass().getName().endsWith("DynamicObjectLibraryImpl$Generic") || isUncachedBelow(child)) {
                return true;
            }
        }
        return false;
    }

    /** A node for each key, newest first; or the shared one alone. */
    static List<Node> keys(Node cache) {
        List<Node> keys = new ArrayList<>();
        for (Node key = next(cache); key != null; key = next(key)) {
            keys.add(key);
        }
        return keys.isEmpty() ? List.of(cache) : keys;
    }

    private static @Nullable Node next(Node link) {
        Iterator<Node> children = link.getChildren().iterator();
        return children.hasNext() ? children.next() : null;
    }
}
