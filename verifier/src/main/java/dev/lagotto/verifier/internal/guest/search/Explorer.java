package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.guest.state.Footprints.Novelty;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.search.InputKinds;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.search.Trials;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tries inputs in one state after another. A fault hides once the right specialization is active, so short histories
 * come first, and among them those that activate something new. That also leads to the end of each inline cache, since
 * every further entry is new.
 */
final class Explorer {
    /** A state is first tried with one input of each kind, and with more of them up to this number. */
    private static final int FEWEST_PROBES = 64;

    /** Where not all pairs of inputs fit the budget, so many first calls stand for the rest. */
    private static final int SAMPLED_FIRST_CALLS = 8;

    /** There is no end to states that are new only as a whole, and little in them. */
    private static final int MOST_ARRANGEMENTS = 200;

    private static final int MOST_STATES = 100_000;

    private final Bench bench;
    private final Trials<Bench.Run> trials;
    private final Set<Long> states = new HashSet<>(Set.of(0L));
    private final Map<Novelty, Deque<int[]>> waiting = new EnumMap<>(Novelty.class);
    private final List<int[]> sampled = new ArrayList<>();
    private int arrangements;

    Explorer(Bench bench) {
        this.bench = bench;
        this.trials = bench.trials;
    }

    int states() {
        return states.size();
    }

    /** Runs an input once more on fresh state, and in the cached tier. Returns a hash of what it does to the nodes. */
    long footprintOf(int input) {
        long footprint;
        try (Sequence<Bench.Run> sequence = trials.start()) {
            trials.fresh().learn(input, 0, sequence.call(input));
            footprint = noteState(sequence);
        }
        if (bench.hasUncachedTier()) {
            try (Sequence<Bench.Run> sequence = trials.after(Bench.CACHED_TIER)) {
                sequence.check(input);
                footprint = Hashes.mix(footprint, noteState(sequence));
            }
        }
        return footprint;
    }

    /** Tries the kinds of input in each state that has something new. */
    void visitNewStates() {
        for (int[] steps = next(); steps != null; steps = next()) {
            IntList probes = probes();
            visit(steps, probes, true);
            if (probes.size() < trials.kinds().usable().size()) {
                sampled.add(steps);
            }
        }
    }

    /** A fault may need one value of its kind: last, for an edge case, or first, to be cached. */
    void tryAllValues() {
        IntList inputs = trials.kinds().usable();
        long pairs = (long) bench.starts().size() * inputs.size() * (inputs.size() + 1);
        boolean allPairsFit = pairs <= bench.allowance.callsLeft();
        if (!allPairsFit) {
            sampled.forEach(steps -> visit(steps, inputs, false));
        }
        for (int i = 0; i < (allPairsFit ? inputs.size() : SAMPLED_FIRST_CALLS); i++) {
            int first = allPairsFit ? inputs.get(i) : inputs.any(trials.random());
            bench.starts().forEach(start -> visit(Step.extend(start, first), inputs, false));
        }
        if (allPairsFit) {
            sampled.forEach(steps -> visit(steps, inputs, false));
        }
    }

    private int @Nullable [] next() {
        for (Deque<int[]> queue : waiting.values()) {
            if (!queue.isEmpty()) {
                return queue.poll();
            }
        }
        return null;
    }

    private IntList probes() {
        InputKinds kinds = trials.kinds();
        IntStream others = Arrays.stream(kinds.usable().shuffled(trials.random()));
        return IntList.of(IntStream.concat(kinds.sample(trials.random()).stream(), others)
                .distinct()
                .limit(Math.max(FEWEST_PROBES, kinds.all().size())));
    }

    private void visit(int[] steps, IntList probes, boolean looksAtStates) {
        Checkpoint state = bench.reach(steps);
        for (int i = 0; i < probes.size(); i++) {
            try (Sequence<Bench.Run> sequence = bench.resume(steps, state::restore)) {
                if (sequence.check(probes.get(i)) && looksAtStates) {
                    noteState(sequence);
                }
            }
        }
    }

    private long noteState(Sequence<Bench.Run> sequence) {
        long signature = sequence.specimen().shape();
        if (states.size() < MOST_STATES && states.add(signature)) {
            Novelty novelty = bench.footprints.novelty();
            if (novelty != Novelty.ARRANGEMENT || arrangements++ < MOST_ARRANGEMENTS) {
                waiting.computeIfAbsent(novelty, key -> new ArrayDeque<>()).add(sequence.steps());
            }
        }
        return signature;
    }
}
