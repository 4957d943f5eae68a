package dev.lagotto.verifier;

import java.util.List;

/** Goes on at random where there are too many states to try every input in each. */
final class Walks {
    private static final int LENGTH = 24;

    private final Rig rig;
    private final StateGraph graph;

    Walks(Rig rig, StateGraph graph) {
        this.rig = rig;
        this.graph = graph;
    }

    void walk(long budget) {
        long end = rig.work() + budget;
        while (rig.work() < end) {
            walkFrom(pickStart());
        }
    }

    /** States leave counters out, so long runs must find what happens when one passes a threshold. */
    void soak(long budget) {
        soak(rig.baseline.usable, budget / 2);
        for (IntList kind : rig.baseline.kinds) {
            soak(kind, budget / 2 / rig.baseline.kinds.size());
        }
    }

    private void soak(IntList inputs, long calls) {
        Specimen specimen = rig.fresh();
        boolean alive = true;
        for (long call = 0; call < calls && alive; call++) {
            alive = specimen.check(inputs.any(rig.random));
        }
    }

    /** The best of a few: an open state beats an explored one, and a novel one beats the rest. */
    private State pickStart() {
        List<State> states = rig.random.nextBoolean() ? graph.shapes : graph.all;
        State best = states.get(rig.random.nextInt(states.size()));
        for (int i = rig.random.nextInt(4); i > 0; i--) {
            State other = states.get(rig.random.nextInt(states.size()));
            if (best.done || (!other.done && other.compareTo(best) < 0)) {
                best = other;
            }
        }
        return best;
    }

    private void walkFrom(State start) {
        int[] path = start.path;
        Specimen specimen = rig.after(path);
        long key = start.key;
        for (int step = rig.random.nextInt(LENGTH); step >= 0; step--) {
            int input = path.length > 0 && rig.random.nextBoolean()
                    ? rig.baseline.pickNear(path[rig.random.nextInt(path.length)], rig)
                    : rig.baseline.pick(rig.random);
            if (!specimen.check(input)) {
                return;
            }
            if (rig.read(specimen) != key) {
                State state = graph.reached(specimen, path, input);
                key = state.key;
                path = state.path;
            }
        }
    }
}
