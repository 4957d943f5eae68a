package dev.lagotto.verifier.internal.node;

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
 * @param nodes its snapshot and those of all DSL nodes below it or behind its own call targets, parents first
 */
@SuppressWarnings("ReferenceEquality")
public record NodeTree(Node executed, List<NodeSnapshot> nodes) {
    /** Truffle's own nodes are not the user's to cover or to mend. */
    public static boolean isUsers(NodeSnapshot node) {
        return !node.nodeClass().getName().startsWith("com.oracle.truffle.api.");
    }

    /** Whether the executed node has specializations itself. */
    public boolean isGenerated() {
        return !nodes.isEmpty() && nodes.get(0).node() == executed;
    }

    /** The node itself or, if it is hand-written or dispatches a library, the DSL nodes below it that none caches. */
    public List<NodeSnapshot> own() {
        return isGenerated() ? List.of(nodes.get(0)) : uncachedByOthers();
    }

    /** The nodes that are not part of another's snapshot. */
    public List<NodeSnapshot> uncachedByOthers() {
        List<NodeSnapshot> outermost = new ArrayList<>();
        Set<Node> nested = Collections.newSetFromMap(new IdentityHashMap<>());
        for (NodeSnapshot snapshot : nodes) {
            if (snapshot.node() == executed || (!nested.contains(snapshot.node()) && isUsers(snapshot))) {
                outermost.add(snapshot);
            }
            for (NodeSnapshot cached : snapshot.cachedNodes()) {
                nested.add(cached.node());
            }
        }
        return outermost;
    }

    /** This tree's snapshot of the node that another tree's snapshot shows. */
    public @Nullable NodeSnapshot counterpartOf(NodeSnapshot other) {
        for (NodeSnapshot snapshot : nodes) {
            if (snapshot.node() == other.node() && snapshot.inlineTarget() == other.inlineTarget()) {
                return snapshot;
            }
        }
        return null;
    }

    /** The names of the active specializations, by the binary name of the node class. */
    public Map<String, Set<String>> activeByClass() {
        Map<String, Set<String>> active = new LinkedHashMap<>();
        for (NodeSnapshot node : nodes) {
            if (isUsers(node)) {
                active.computeIfAbsent(node.nodeClass().getName(), name -> new LinkedHashSet<>())
                        .addAll(node.active());
            }
        }
        return active;
    }
}
