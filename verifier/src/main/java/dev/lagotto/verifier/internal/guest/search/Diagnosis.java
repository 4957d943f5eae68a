package dev.lagotto.verifier.internal.guest.search;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.verifier.internal.guest.cause.Cause;
import dev.lagotto.verifier.internal.guest.cause.NodeCause;
import dev.lagotto.verifier.internal.guest.context.Call;
import dev.lagotto.verifier.internal.guest.state.Change;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the node behind a wrong answer, by taking back one change at a time until the answer is right. */
final class Diagnosis {
    private static final int[] CACHED_TIER = {Bench.CACHED_TIER};

    private final Bench bench;
    private final Expectations expectations;
    private final String function;
    private final Set<Class<?>> culprits = new HashSet<>();

    Diagnosis(Bench bench, Expectations expectations, String function) {
        this.bench = bench;
        this.expectations = expectations;
        this.function = function;
    }

    Cause of(int[] steps) {
        int last = Steps.last(steps);
        if (bench.hasUncachedTier() && !isRight(last, bench.call(() -> bench.enter(CACHED_TIER), last))) {
            bench.call(() -> bench.enter(CACHED_TIER), last);
            return NodeCause.betweenTiers(changedRoots(), function);
        }
        Checkpoint state = bench.reach(Steps.allButLast(steps));
        List<Change> changes = new ArrayList<>(bench.engine.changes());
        // Most suspects are a known fault again.
        changes.sort(
                Comparator.comparing(change -> !culprits.contains(change.node().getClass())));
        for (Change change : changes) {
            if (isRight(last, bench.call(() -> undo(state, change), last))) {
                return explain(state, change, last);
            }
        }
        return NodeCause.unknown(function);
    }

    private Cause explain(Checkpoint state, Change change, int last) {
        Node culprit = change.node();
        while (NodeType.of(culprit).category == NodeType.Category.CACHE_ENTRY && culprit.getParent() != null) {
            culprit = culprit.getParent();
        }
        boolean isWholeFunction =
                culprit instanceof RootNode || NodeType.of(culprit).category == NodeType.Category.BYTECODE;
        if (NodeSnapshot.canRead(culprit)) {
            culprits.add(change.node().getClass());
        }
        Node top = isWholeFunction ? culprit.getRootNode() : culprit;
        bench.call(state, last);
        List<NodeSnapshot> wrong = nodesOf(top);
        bench.call(
                isWholeFunction && bench.hasUncachedTier() ? () -> bench.enter(CACHED_TIER) : () -> undo(state, change),
                last);
        return NodeCause.of(culprit, wrong, nodesOf(top));
    }

    private static void undo(Checkpoint state, Change change) {
        state.restore();
        change.undo().run();
    }

    private boolean isRight(int input, Call call) {
        return expectations.allows(input, call.outcome());
    }

    private List<NodeSnapshot> changedRoots() {
        return bench.engine.changedNodes().stream()
                .filter(RootNode.class::isInstance)
                .flatMap(root -> nodesOf(root).stream())
                .toList();
    }

    /** A fault is worth its report even if its nodes cannot be read. */
    private static List<NodeSnapshot> nodesOf(Node top) {
        try {
            return TreeSnapshot.of(top).nodes();
        } catch (MisuseException unreadable) {
            return List.of();
        }
    }
}
