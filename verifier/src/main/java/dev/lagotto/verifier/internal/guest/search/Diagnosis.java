package dev.lagotto.verifier.internal.guest.search;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.verifier.internal.guest.cause.Cause;
import dev.lagotto.verifier.internal.guest.cause.NodeCause;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.guest.state.Change;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the node behind a wrong answer, by taking back one change at a time until the answer is right. */
final class Diagnosis {
    private final Bench bench;
    private final Set<Class<?>> culprits = new HashSet<>();

    Diagnosis(Bench bench) {
        this.bench = bench;
    }

    Cause of(int[] steps) {
        int last = Step.last(steps);
        if (bench.hasUncachedTier() && !isRight(last, bench.reach(Bench.CACHED_TIER)::restore)) {
            return NodeCause.betweenTiers(changedRoots(), bench.name());
        }
        Checkpoint state = bench.reach(Step.allButLast(steps));
        List<Change> changes = new ArrayList<>(bench.engine.changes());
        // Most suspects are a known fault again.
        changes.sort(
                Comparator.comparing(change -> !culprits.contains(change.node().getClass())));
        for (Change change : changes) {
            if (isRight(last, after(state, change.undo()))) {
                return explain(state, change, last);
            }
        }
        return NodeCause.unknown(bench.name());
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
        List<NodeSnapshot> wrong = nodesAfter(last, state::restore, top);
        Runnable cure = isWholeFunction && bench.hasUncachedTier()
                ? bench.reach(Bench.CACHED_TIER)::restore
                : after(state, change.undo());
        List<NodeSnapshot> right = nodesAfter(last, cure, top);
        List<NodeSnapshot> harmless = new ArrayList<>();
        for (Runnable undoBit : change.undoBits()) {
            if (isRight(last, after(state, undoBit))) {
                harmless.addAll(nodesOf(top));
            }
        }
        return NodeCause.of(culprit, wrong, right, harmless);
    }

    private static Runnable after(Checkpoint state, Runnable undo) {
        return () -> {
            state.restore();
            undo.run();
        };
    }

    /** The engine stays as the call leaves it. */
    private boolean isRight(int input, Runnable enterState) {
        Outcome expected = bench.trials.fresh().expected(input, 0);
        try (Sequence<Bench.Run> sequence = bench.resume(Step.NONE, enterState)) {
            return Outcomes.match(expected, sequence.call(input));
        }
    }

    private List<NodeSnapshot> nodesAfter(int input, Runnable enterState, Node top) {
        try (Sequence<Bench.Run> sequence = bench.resume(Step.NONE, enterState)) {
            sequence.passAll(new int[] {input});
            return nodesOf(top);
        }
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
