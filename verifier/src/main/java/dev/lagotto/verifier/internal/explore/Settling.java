package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for steps that keep changing what compiled code depends on, however often they are repeated. */
public final class Settling {
    private static final int ROUNDS = 32;

    /** A supplied value is new each time, so a cache of identities rightly grows until it is full. */
    private static final int ROUNDS_WITH_SUPPLIERS = 1024;

    private static final int ROUNDS_WITH_COLLECTIONS = 5;
    private static final int SAMPLES = 256;
    private static final int LONGEST_LOOP = 20_000;

    private final NodeTrials node;

    public Settling(NodeTrials node) {
        this.node = node;
    }

    public int rounds(int[] steps) {
        int rounds = ROUNDS;
        for (int step : steps) {
            if (node.subject.isCollection(step)) {
                return ROUNDS_WITH_COLLECTIONS;
            } else if (step >= 0 && node.inputs.has(step, Given::isMadeAnew)) {
                rounds = ROUNDS_WITH_SUPPLIERS;
            }
        }
        return rounds;
    }

    /** Repeats single inputs, the inputs that lead to each given state, and all inputs in two orders. */
    public List<int[]> search(List<State> states, long budget) {
        List<int[]> loops = new ArrayList<>();
        IntList all = new IntList();
        all.addAll(node.sample(LONGEST_LOOP));
        int[] shuffled = all.shuffled(node.random());
        long end = node.work() + budget;
        for (IntList kind : node.kinds()) {
            add(loops, new int[] {kind.get(0)});
        }
        for (int i = 0; i < Math.min(SAMPLES, shuffled.length) && loops.isEmpty(); i++) {
            add(loops, new int[] {shuffled[i]});
        }
        for (int i = 0; i < states.size() && node.work() < end && loops.isEmpty(); i++) {
            // An event may well change the node each time.
            add(loops, Step.callsOf(states.get(i).path));
        }
        if (loops.isEmpty()) {
            add(loops, all.toArray());
        }
        if (loops.isEmpty()) {
            add(loops, shuffled);
        }
        return loops;
    }

    private void add(List<int[]> loops, int[] repeated) {
        int[] loop = loop(repeated);
        if (loop != null) {
            loops.add(loop);
        }
    }

    /** The fewest of the steps that never settle, or null if they all do. */
    public int @Nullable [] loop(int[] repeated) {
        return settles(repeated, true) ? null : node.shrink(repeated, 0, steps -> !settles(steps, false));
    }

    private boolean settles(int[] steps, boolean checking) {
        int rounds = rounds(steps);
        Sequence<NodeSpecimen> sequence = node.after();
        for (int round = 0; round < rounds; round++) {
            long constants = sequence.specimen().constants();
            boolean changed = false;
            for (int step : steps) {
                boolean completed = checking ? sequence.check(step) : !(sequence.take(step) instanceof Crash);
                if (!completed) {
                    return true; // Another check reports the crash.
                }
                changed = changed || sequence.specimen().constants() != constants;
            }
            if (!changed) {
                return true;
            }
            if (rounds >= ROUNDS && (round == 2 || round == rounds - 3)) {
                node.learner.learnCounters(sequence, steps);
            }
        }
        return false;
    }
}
