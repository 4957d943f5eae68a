package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Call;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.guest.state.Footprints;
import dev.lagotto.verifier.internal.guest.state.Footprints.Novelty;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries inputs in one state after another. A fault hides once the right specialization is active, so short histories
 * come first, and among them those that activate something new. That also leads to the end of each inline cache, since
 * every further entry is new.
 */
final class Explorer {
    private static final double SHARE_FOR_FRESH_RUNS = 0.6;
    private static final double SHARE_FOR_NEW_STATES = 0.65;
    private static final double SHARE_FOR_ALL_INPUTS = 0.9;

    /** A state is first tried with one input of each kind, and with more of them up to this number. */
    private static final int FEWEST_PROBES = 64;

    /** Where not all pairs of inputs fit the budget, so many first calls stand for the rest. */
    private static final int SAMPLED_FIRST_CALLS = 8;

    /** There is no end to states that are new only as a whole, and little in them. */
    private static final int MOST_ARRANGEMENTS = 200;

    private static final int MOST_STATES = 100_000;

    private final Bench bench;
    private final Expectations expectations;
    private final Kinds kinds;
    private final Triage triage;
    private final Allowance allowance;
    private final Footprints footprints;
    private final Set<Long> states = new HashSet<>();
    private final Map<Novelty, Deque<int[]>> waiting = new EnumMap<>(Novelty.class);
    private final List<int[]> starts = new ArrayList<>(List.of(Steps.NONE));
    private int arrangements;
    private boolean looksAtStates = true;

    Explorer(Bench bench, Expectations expectations, Kinds kinds, Triage triage, Allowance allowance) {
        this.bench = bench;
        this.expectations = expectations;
        this.kinds = kinds;
        this.triage = triage;
        this.allowance = allowance;
        this.footprints = new Footprints(bench.engine);
        states.add(0L);
    }

    int states() {
        return states.size();
    }

    /** The ways in which a history can begin. */
    List<int[]> starts() {
        return starts;
    }

    /** Fixes each input's outcome and kind. Returns the inputs that it had time for and that do not crash. */
    List<Integer> runFresh(List<Integer> inputs, Exclusions exclusions) {
        List<Integer> sound = new ArrayList<>();
        Checkpoint start = bench.engine.start();
        for (int input : inputs) {
            if (!sound.isEmpty() && !allowance.hasTime(SHARE_FOR_FRESH_RUNS)) {
                break;
            }
            Call first = bench.call(start, input);
            if (first.isExhausted()) {
                exclusions.addAlone(input, "exhausted the stack or the heap");
                continue;
            }
            expectations.addFresh(input, first.outcome());
            Call call = bench.call(start, input);
            long signature = noteState(Steps.NONE, input);
            if (kinds.refine(input, signature)) {
                bench.noteUncachedTiers();
            }
            Outcome outcome = call.outcome();
            expectations.addFresh(input, outcome);
            kinds.refine(input, Outcomes.sortOf(outcome).hashCode());
            if (Outcomes.isCrash(outcome)) {
                triage.check(Steps.NONE, input, outcome);
            } else {
                sound.add(input);
            }
        }
        if (bench.hasUncachedTier()) {
            int[] cached = {Bench.CACHED_TIER};
            starts.add(cached);
            Checkpoint state = bench.reach(cached);
            for (int input : sound) {
                if (allowance.hasTime(SHARE_FOR_FRESH_RUNS)) {
                    kinds.refine(input, probe(cached, state, input));
                }
            }
        }
        kinds.group(sound);
        return sound;
    }

    void explore(List<Integer> inputs, Random random) {
        List<int[]> sampled = new ArrayList<>();
        BooleanSupplier early = () -> allowance.isWithin(SHARE_FOR_NEW_STATES);
        for (int[] steps = next(); steps != null && early.getAsBoolean(); steps = next()) {
            List<Integer> probes = kinds.nextSample(FEWEST_PROBES);
            visit(steps, probes, early);
            if (probes.size() < inputs.size()) {
                sampled.add(steps);
            }
        }

        looksAtStates = false;
        // A fault may need one value of its kind: last, for an edge case, or first, to be cached.
        BooleanSupplier late = () -> allowance.isWithin(SHARE_FOR_ALL_INPUTS);
        long pairs = (long) starts.size() * inputs.size() * (inputs.size() + 1);
        boolean allPairsFit = pairs <= allowance.callsLeft() * SHARE_FOR_ALL_INPUTS;
        if (!allPairsFit) {
            sampled.forEach(steps -> visit(steps, inputs, late));
        }
        for (int i = 0; i < (allPairsFit ? inputs.size() : SAMPLED_FIRST_CALLS); i++) {
            int first = inputs.get(allPairsFit ? i : random.nextInt(inputs.size()));
            starts.forEach(start -> visit(Steps.then(start, first), inputs, late));
        }
        if (allPairsFit) {
            sampled.forEach(steps -> visit(steps, inputs, late));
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

    private void visit(int[] steps, List<Integer> probes, BooleanSupplier goesOn) {
        if (!goesOn.getAsBoolean()) {
            return;
        }
        Checkpoint state = bench.reach(steps);
        for (int i = 0; i < probes.size() && goesOn.getAsBoolean(); i++) {
            probe(steps, state, probes.get(i));
        }
    }

    private long probe(int[] steps, Checkpoint state, int input) {
        Call call = bench.call(state, input);
        long signature = looksAtStates ? noteState(steps, input) : 0;
        triage.check(steps, input, call.outcome());
        return signature;
    }

    private long noteState(int[] steps, int input) {
        long signature = footprints.signature();
        if (states.size() < MOST_STATES && states.add(signature)) {
            Novelty novelty = footprints.novelty();
            if (novelty != Novelty.ARRANGEMENT || arrangements++ < MOST_ARRANGEMENTS) {
                waiting.computeIfAbsent(novelty, key -> new ArrayDeque<>()).add(Steps.then(steps, input));
            }
        }
        return signature;
    }
}
