package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.List;
import java.util.SplittableRandom;

/** Takes one special step in each state, such as a copy, a change of context or an event, and calls around it. */
public final class Variations {
    private static final int SHORT_RUNS = 16;
    private static final int LONG_RUN = 256;
    private static final int MOST_INPUTS_PER_EVENT = 10_000;

    private final NodeTrials node;

    public Variations(NodeTrials node) {
        this.node = node;
    }

    /** Takes the first step in each state, and then calls on both sides, with the second step to go between them. */
    public void onBothSides(List<State> states, int first, int between, long budget) {
        long end = node.work() + budget;
        for (int i = 0; i < states.size() && node.work() < end; i++) {
            int[] path = states.get(i).path;
            long endOfState = Math.min(end, node.work() + budget / 8);
            sweep(path, first, between);
            for (int run = 0; run < SHORT_RUNS && node.work() < endOfState; run++) {
                alternate(path, first, between);
            }
        }
    }

    /** A cache goes stale when an event comes between two calls with one input. That is tried whatever the budget. */
    void aroundEvents(List<State> states, long budget) {
        int[] events = node.subject.events(false);
        for (int event : events) {
            for (int input : node.sample(MOST_INPUTS_PER_EVENT)) {
                Sequence<NodeSpecimen> sequence = node.after();
                sequence.checkAll(
                        new int[] {input, event, input, events[node.random().nextInt(events.length)], input});
            }
            onBothSides(states, event, event, budget / events.length);
        }
    }

    /** What the node has seen, then new inputs; then the same back where it started. */
    private void sweep(int[] path, int first, int between) {
        IntList inputs = new IntList();
        for (int i = path.length - 1; i >= 0; i--) {
            inputs.add(path[i]);
        }
        inputs.addAll(node.sample(LONG_RUN));
        Sequence<NodeSpecimen> sequence = node.after(path);
        if (sequence.check(first)) {
            sequence.checkAll(inputs.toArray());
            sequence.check(between);
            sequence.checkAll(inputs.toArray());
        }
    }

    /** A few calls that often repeat, as a long run may hide shared state by overwriting it. */
    private void alternate(int[] path, int first, int between) {
        SplittableRandom random = node.random();
        IntList seen = new IntList();
        seen.add(path.length == 0 ? node.pick() : Step.last(path));
        Sequence<NodeSpecimen> sequence = node.after(path);
        boolean alive = sequence.check(first);
        for (int step = 0; step < 6 && alive; step++) {
            if (random.nextBoolean()) {
                sequence.check(between);
            }
            if (random.nextBoolean()) {
                seen.add(random.nextBoolean() ? node.pick() : node.pickNear(seen.any(random)));
                alive = sequence.check(seen.get(seen.size() - 1));
            } else {
                alive = sequence.check(seen.any(random));
            }
        }
    }
}
