package dev.lagotto.verifier;

import dev.lagotto.verifier.Novelty.Rank;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The states found so far, and the two orders in which they wait to be explored. */
final class StateGraph {
    /** The first state of each shape. */
    final List<State> shapes = new ArrayList<>();

    final List<State> all = new ArrayList<>();
    final Coverage coverage = new Coverage();

    private final Rig rig;
    private final Novelty novelty = new Novelty();
    private final Map<Long, State> byKey = new HashMap<>();
    private final List<Queue<State>> byDepth = new ArrayList<>();
    private final Queue<State> byNovelty = new PriorityQueue<>();
    private int duplicates;

    /** States deeper than this were not found level by level, so their paths may not be the shortest. */
    private int firstSkippedDepth = Integer.MAX_VALUE;

    StateGraph(Rig rig) {
        this.rig = rig;
    }

    static int[] extend(int[] path, int step) {
        int[] longer = Arrays.copyOf(path, path.length + 1);
        longer[path.length] = step;
        return longer;
    }

    /** The state that was just read from a specimen, which got there by the path and then the input, if it is one. */
    State reached(Specimen specimen, int[] pathBefore, int input) {
        State state = byKey.get(rig.reader.key);
        if (state != null) {
            return state;
        }
        int[] path = input < 0 ? pathBefore : extend(pathBefore, input);
        if (rig.reader.sawUnknown) {
            rig.learner.learnFromTwin(specimen, path);
            state = byKey.get(rig.read(specimen));
            if (state != null) {
                return state;
            }
        }
        long key = rig.reader.key;
        Rank rank = novelty.isNew(rig.reader.shape) ? novelty.rank(rig.reader.trace(specimen.node())) : Rank.NEW_VALUES;
        state = new State(path, key, rank, all.size());
        byKey.put(key, state);
        all.add(state);
        while (byDepth.size() <= path.length) {
            byDepth.add(new ArrayDeque<>());
        }
        byDepth.get(path.length).add(state);
        if (rank != Rank.NEW_VALUES) {
            shapes.add(state);
            byNovelty.add(state);
        }
        if (rank.compareTo(Rank.NEW_WORD) <= 0) {
            coverage.observe(specimen.picture(), path);
        }
        return state;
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

    /** The length up to which every sequence was covered. */
    int completeLength() {
        if (all.isEmpty()) {
            return 1;
        }
        State open = nearest();
        return open == null ? Integer.MAX_VALUE : Math.min(open.path.length, firstSkippedDepth);
    }

    int size() {
        return all.size() - duplicates;
    }
}
