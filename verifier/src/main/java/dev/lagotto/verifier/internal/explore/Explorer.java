package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.state.StateReading;
import dev.lagotto.verifier.internal.subject.Step;
import org.jspecify.annotations.Nullable;

/** Tries every step in one state after another. A node is rebuilt only after a step has changed it. */
final class Explorer {
    /** Each event makes a new world, so there would be no end of states. */
    private static final int MOST_EVENTS = 3;

    private final NodeTrials node;
    private final StateGraph graph;
    private final IntList alphabet;

    Explorer(NodeTrials node, StateGraph graph) {
        this.node = node;
        this.graph = graph;
        this.alphabet = node.alphabet();
    }

    /** All pairs of inputs come first. Then the work is split evenly between the nearest states and the most novel. */
    void explore(long budget) {
        long end = node.work() + budget;
        long endOfPairs = node.work() + budget * 3 / 4;
        Sequence<NodeSpecimen> fresh = node.after();
        expand(graph.reached(fresh, fresh.specimen().read(), Step.NONE), Long.MAX_VALUE);
        long leadOfNearest = 0;
        for (State nearest = graph.nearest(); nearest != null && node.work() < end; nearest = graph.nearest()) {
            long start = node.work();
            State novel = graph.mostNovel();
            if (nearest.path.length == 1 && start < endOfPairs) {
                expand(novel != null && novel.path.length == 1 ? novel : nearest, end);
            } else if (novel == null || leadOfNearest < 0) {
                expand(nearest, end);
                leadOfNearest += node.work() - start;
            } else {
                expand(novel, end);
                leadOfNearest -= node.work() - start;
            }
        }
    }

    void expand(State state, long end) {
        if (state.done || !prepare(state)) {
            return;
        }
        graph.skipAheadTo(state);
        int first = Step.eventsIn(state.path) < MOST_EVENTS
                ? 0
                : alphabet.size() - node.usable().size();
        Sequence<NodeSpecimen> sequence = null;
        for (int i = first; i < alphabet.size(); i++) {
            if (node.work() >= end) {
                return;
            }
            sequence = tryStep(sequence == null ? node.after(state.path) : sequence, state, alphabet.get(i));
        }
        state.done = true;
    }

    /** Returns the sequence if it is still in the state. */
    private @Nullable Sequence<NodeSpecimen> tryStep(Sequence<NodeSpecimen> sequence, State state, int step) {
        if (!sequence.check(step)) {
            graph.crashed(sequence, Step.extend(state.path, step));
            return null;
        }
        StateReading reading = sequence.specimen().read();
        if (reading.key() == state.key) {
            return sequence;
        }
        graph.reached(sequence, reading, Step.extend(state.path, step));
        return null;
    }

    /** Learns what in this state is noise or a counter, and whether the state is still distinct after that. */
    private boolean prepare(State state) {
        Sequence<NodeSpecimen> sequence = node.after(state.path);
        if (!graph.rekey(state, sequence.specimen().read().key())) {
            return false;
        }
        int lessons = node.learner.lessons();
        node.learner.learnFromTwin(sequence, state.path);
        if (state.path.length > 0 && Step.last(state.path) >= 0) {
            node.learner.learnCounters(sequence, new int[] {Step.last(state.path)});
        }
        return lessons == node.learner.lessons()
                || graph.rekey(state, node.after(state.path).specimen().read().key());
    }
}
