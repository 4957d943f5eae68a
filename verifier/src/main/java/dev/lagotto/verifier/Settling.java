package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for inputs that keep changing what compiled code depends on, however often they are repeated. */
final class Settling {
    private static final int ROUNDS = 32;

    /** A supplied value is new each time, so a cache of identities rightly grows until it is full. */
    private static final int ROUNDS_WITH_SUPPLIERS = 1024;

    private static final int SAMPLES = 256;

    private final Rig rig;

    Settling(Rig rig) {
        this.rig = rig;
    }

    static int rounds(Rig rig, int[] inputs) {
        for (int input : inputs) {
            for (Object value : rig.inputs.given(input)) {
                if (value instanceof SuppliedValue) {
                    return ROUNDS_WITH_SUPPLIERS;
                }
            }
        }
        return ROUNDS;
    }

    /** Repeats single inputs, the inputs that lead to each given state, and all inputs in two orders. */
    List<int[]> search(List<State> states, long budget) {
        List<int[]> loops = new ArrayList<>();
        int[] all = rig.baseline.usable.toArray();
        int[] shuffled = rig.baseline.usable.shuffled(rig.random);
        long end = rig.work() + budget;
        for (IntList kind : rig.baseline.kinds) {
            add(loops, new int[] {kind.get(0)});
        }
        for (int i = 0; i < Math.min(SAMPLES, all.length) && loops.isEmpty(); i++) {
            add(loops, new int[] {shuffled[i]});
        }
        for (int i = 0; i < states.size() && rig.work() < end && loops.isEmpty(); i++) {
            add(loops, states.get(i).path);
        }
        if (loops.isEmpty()) {
            add(loops, all);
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

    /** The fewest of the inputs that never settle, or null if they all do. */
    int @Nullable [] loop(int[] repeated) {
        if (settles(repeated, true)) {
            return null;
        }
        return Shrinker.shrink(rig, repeated, 0, steps -> !settles(steps, false));
    }

    private boolean settles(int[] inputs, boolean checking) {
        int rounds = rounds(rig, inputs);
        Specimen specimen = rig.fresh();
        for (int round = 0; round < rounds; round++) {
            long constants = rig.reader.readConstants(specimen.node());
            boolean changed = false;
            for (int input : inputs) {
                boolean completed = checking ? specimen.check(input) : !(specimen.take(input) instanceof Crash);
                if (!completed) {
                    return true; // Another check reports the crash.
                }
                changed = changed || rig.reader.readConstants(specimen.node()) != constants;
            }
            if (!changed) {
                return true;
            }
            if (round == 2 || round == rounds - 3) {
                rig.learner.learnCounters(specimen, inputs);
            }
        }
        return false;
    }
}
