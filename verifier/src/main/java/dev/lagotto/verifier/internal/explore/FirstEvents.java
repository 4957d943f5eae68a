package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Subject;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets each event happen for the first time, to learn which collect garbage. Without a reset the first time may be the
 * only one that changes anything, so warm nodes stand by to see it.
 */
public final class FirstEvents {
    private static final int MOST_NODES = 1000;

    private FirstEvents() {}

    /** Returns an input that a warm node then answered wrongly, or -1. */
    public static int happen(NodeTrials node) {
        int[] inputs = node.subject.world() == Subject.World.CHANGING ? node.sample(MOST_NODES) : new int[0];
        List<Sequence<NodeSpecimen>> warm = new ArrayList<>();
        for (int input : inputs) {
            warm.add(node.after(input));
        }
        node.trials.watched(() -> "an event", node.subject::probeEvents);
        for (int i = 0; i < inputs.length; i++) {
            node.subject.outcomes().dropObservations();
            Outcome outcome = warm.get(i).call(inputs[i]);
            if (!(outcome instanceof Crash)
                    && !node.trials.equality().matches(node.trials.fresh().narrowed(inputs[i], 0, 1), outcome)) {
                return inputs[i];
            }
        }
        return -1;
    }
}
