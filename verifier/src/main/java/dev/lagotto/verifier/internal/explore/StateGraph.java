package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.fault.Extent;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.state.StateReading;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The states found so far, and the two orders in which they wait to be explored. */
final class StateGraph {
    /** No budget explores more. Past it, only states of a new shape are kept, and as many again. */
    private static final int MOST_STATES = 150_000;

    /** The first state of each shape. */
    final List<State> shapes = new ArrayList<>();

    final List<State> all = new ArrayList<>();
    final Reach reach;

    /** Words for the state that could not be read. */
    final Set<String> unseen = new TreeSet<>();

    private final NodeTrials node;
    private final Novelty novelty = new Novelty();
    private final Map<Long, State> byKey = new HashMap<>();
    private final List<Queue<State>> byDepth = new ArrayList<>();
    private final Queue<State> byNovelty = new PriorityQueue<>();
    private final Set<Long> crashedShapes = new HashSet<>();
    private int duplicates;

    /** States deeper than this were not all found level by level, so their paths may not be the shortest. */
    private int firstSkippedDepth = Integer.MAX_VALUE;

    StateGraph(NodeTrials node, Reach reach) {
        this.node = node;
        this.reach = reach;
    }

    /** The state that was just read from a sequence, which a path also leads to. */
    State reached(Sequence<NodeSpecimen> sequence, StateReading read, int[] path) {
        StateReading reading = read;
        State state = byKey.get(reading.key());
        if (state == null && reading.sawUnknown() && all.size() < MOST_STATES) {
            node.learner.learnFromTwin(sequence, path);
            reading = sequence.specimen().read();
            state = byKey.get(reading.key());
        }
        if (state != null) {
            return state;
        }
        boolean isNewShape = all.size() < 2 * MOST_STATES && novelty.isNew(reading.shape());
        Novelty.Rank rank = isNewShape ? novelty.rank(sequence.specimen().trace()) : Novelty.Rank.NEW_VALUES;
        state = new State(path, reading.key(), rank, all.size());
        if (reading.sawUnseen() && (isNewShape || unseen.isEmpty())) {
            unseen.addAll(sequence.specimen().trace().unseen());
        }
        if (isNewShape || all.size() < MOST_STATES) {
            add(state);
        } else {
            firstSkippedDepth = Math.min(firstSkippedDepth, path.length);
        }
        if (rank.compareTo(Novelty.Rank.NEW_WORD) <= 0) {
            reach.observe(sequence.specimen().tree(), path);
        }
        return state;
    }

    /** A specialization that activates and throws was reached all the same. */
    void crashed(Sequence<NodeSpecimen> sequence, int[] path) {
        if (crashedShapes.size() < MOST_STATES
                && crashedShapes.add(sequence.specimen().shape())) {
            reach.observe(sequence.specimen().tree(), path);
        }
    }

    private void add(State state) {
        byKey.put(state.key, state);
        all.add(state);
        while (byDepth.size() <= state.path.length) {
            byDepth.add(new ArrayDeque<>());
        }
        byDepth.get(state.path.length).add(state);
        if (state.rank != Novelty.Rank.NEW_VALUES) {
            shapes.add(state);
            byNovelty.add(state);
        }
    }

    /** Files a state under the key that it has now. Returns false if it proves to be the same as another. */
    boolean rekey(State state, long key) {
        State other = byKey.putIfAbsent(key, state);
        state.key = key;
        if (other != null && other != state) {
            state.done = true;
            duplicates++;
        }
        return !state.done;
    }

    @Nullable
    State nearest() {
        for (Queue<State> level : byDepth) {
            State state = firstOpen(level);
            if (state != null) {
                return state;
            }
        }
        return null;
    }

    @Nullable
    State mostNovel() {
        return firstOpen(byNovelty);
    }

    private static @Nullable State firstOpen(Queue<State> queue) {
        while (!queue.isEmpty() && queue.element().done) {
            queue.remove();
        }
        return queue.peek();
    }

    /** Notes that a state is being explored while nearer ones wait. */
    void skipAheadTo(State state) {
        State open = nearest();
        if (open != null && open.path.length < state.path.length) {
            firstSkippedDepth = Math.min(firstSkippedDepth, open.path.length + 1);
        }
    }

    /** The length up to which every sequence was covered, as far as state could be read. */
    int completeLength() {
        State open = nearest();
        if (open == null) {
            return all.size() < MOST_STATES ? Extent.EXHAUSTIVE : firstSkippedDepth;
        }
        return Math.min(open.path.length, firstSkippedDepth);
    }

    int size() {
        return all.size() - duplicates;
    }
}
