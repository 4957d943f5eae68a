package dev.lagotto.compilation;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The state of the DSL nodes that compiled code may depend on: those of the targets and of all direct callees. */
final class ReachableNodes {
    private final List<TreeSnapshot> before = new ArrayList<>();

    private final int own;

    ReachableNodes(List<? extends RootCallTarget> targets) {
        own = targets.size();
        Set<RootCallTarget> seen = new HashSet<>(targets);
        Deque<RootCallTarget> pending = new ArrayDeque<>(targets);
        while (!pending.isEmpty()) {
            RootNode root = pending.remove().getRootNode();
            before.add(TreeSnapshot.of(root));
            for (DirectCallNode call : NodeUtil.findAllNodeInstances(root, DirectCallNode.class)) {
                if (call.getCurrentCallTarget() instanceof RootCallTarget callee && seen.add(callee)) {
                    pending.add(callee);
                }
            }
        }
    }

    /** A line for each node that has changed since. */
    List<String> changes() {
        return changesIn(before);
    }

    /** A callee that is not inlined can respecialize while the caller's code stays valid. */
    List<String> changesInCallees() {
        return changesIn(before.subList(own, before.size()));
    }

    private static List<String> changesIn(List<TreeSnapshot> trees) {
        return trees.stream()
                .flatMap(tree -> tree.retake().changesSince(tree).changed().stream())
                .map(ReachableNodes::describe)
                .toList();
    }

    private static String describe(NodeChanges changes) {
        NodeSnapshot node = changes.after();
        return node.nodeClass().getSimpleName() + Roots.place(node.sourceSection()) + ": " + changes;
    }
}
