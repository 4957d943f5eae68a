package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.state.StateReading;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.List;
import java.util.SplittableRandom;

/** Goes on at random where there are too many states to try every input in each. */
final class Walks {
    private static final int LENGTH = 24;
    private static final int CALLS_PER_EVENT = 5;

    private final NodeTrials node;
    private final StateGraph graph;
    private final int[] events;

    Walks(NodeTrials node, StateGraph graph) {
        this.node = node;
        this.graph = graph;
        this.events = node.subject.events(false);
    }

    void walk(long budget) {
        long end = node.work() + budget;
        while (node.work() < end) {
            walkFrom(pickStart());
        }
    }

    /** States leave counters out, so long runs must find what happens when one passes a threshold. */
    void soak(long budget) {
        soak(node.usable(), budget / 2);
        for (IntList kind : node.kinds()) {
            soak(kind, budget / 2 / node.kinds().size());
        }
    }

    private void soak(IntList inputs, long budget) {
        Sequence<NodeSpecimen> sequence = node.after();
        long end = node.work() + budget;
        boolean alive = true;
        while (alive && node.work() < end) {
            alive = sequence.check(inputs.any(node.random()));
        }
    }

    /** The best of a few: an open state beats an explored one, and a novel one beats the rest. */
    private State pickStart() {
        SplittableRandom random = node.random();
        List<State> states = random.nextBoolean() ? graph.shapes : graph.all;
        State best = states.get(random.nextInt(states.size()));
        for (int i = random.nextInt(4); i > 0; i--) {
            State other = states.get(random.nextInt(states.size()));
            if (best.done || (!other.done && other.compareTo(best) < 0)) {
                best = other;
            }
        }
        return best;
    }

    private void walkFrom(State start) {
        State state = start;
        Sequence<NodeSpecimen> sequence = node.after(state.path);
        for (int left = node.random().nextInt(LENGTH); left >= 0; left--) {
            int step = next(state.path);
            if (!sequence.check(step)) {
                graph.crashed(sequence, Step.extend(state.path, step));
                return;
            }
            StateReading reading = sequence.specimen().read();
            if (reading.key() != state.key) {
                state = graph.reached(sequence, reading, Step.extend(state.path, step));
            }
        }
    }

    private int next(int[] path) {
        SplittableRandom random = node.random();
        if (events.length > 0 && random.nextInt(CALLS_PER_EVENT) == 0) {
            return events[random.nextInt(events.length)];
        }
        return path.length > 0 && random.nextBoolean() ? node.pickNear(path[random.nextInt(path.length)]) : node.pick();
    }
}
