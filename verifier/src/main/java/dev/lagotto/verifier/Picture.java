package dev.lagotto.verifier;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.NodeSnapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The DSL state of a specimen at one moment.
 *
 * @param executed the node that the user's lambda executes
 * @param nodes its snapshot and those of all DSL nodes below it, parents first
 */
record Picture(Node executed, List<NodeSnapshot> nodes) {
    /** Truffle's own nodes are not the user's to cover or to mend. */
    static boolean isUsers(NodeSnapshot node) {
        return !node.nodeClass().getName().startsWith("com.oracle.truffle.api.");
    }

    /** The node itself or, if it is hand-written or dispatches a library, the DSL nodes directly below it. */
    List<NodeSnapshot> outermost() {
        List<NodeSnapshot> outermost = new ArrayList<>();
        Set<Node> nested = Collections.newSetFromMap(new IdentityHashMap<>());
        for (NodeSnapshot snapshot : nodes) {
            if (snapshot.node() == executed) {
                return List.of(snapshot);
            }
            if (!nested.contains(snapshot.node()) && isUsers(snapshot)) {
                outermost.add(snapshot);
            }
            for (NodeSnapshot cached : snapshot.cachedNodes()) {
                nested.add(cached.node());
            }
        }
        return outermost;
    }

    /** This picture's snapshot of the node that another picture's snapshot shows. */
    @Nullable
    NodeSnapshot counterpartOf(NodeSnapshot other) {
        for (NodeSnapshot snapshot : nodes) {
            if (snapshot.node() == other.node() && snapshot.inlineTarget() == other.inlineTarget()) {
                return snapshot;
            }
        }
        return null;
    }

    /** The names of the active specializations, by the binary name of the node class. */
    Map<String, Set<String>> activeByClass() {
        Map<String, Set<String>> active = new LinkedHashMap<>();
        for (NodeSnapshot node : nodes) {
            if (isUsers(node)) {
                active.computeIfAbsent(node.nodeClass().getName(), name -> new LinkedHashSet<>())
                        .addAll(node.active());
            }
        }
        return active;
    }

    /** The table of the node, after a blank line; nothing for a node that has no DSL state. */
    String finalState() {
        StringBuilder text = new StringBuilder();
        for (NodeSnapshot snapshot : outermost()) {
            text.append(text.length() == 0 ? "\n\nFinal state:\n" : "\n").append(snapshot);
        }
        return text.toString();
    }
}
