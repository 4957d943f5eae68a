package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.ShortRuns;
import dev.lagotto.verifier.internal.search.Trials;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is tried on a bench, in which order, and with which share of the allowance. */
final class Phases {
    private static final int MOST_INPUTS_AT_A_GLANCE = 500;

    /** The orders take six calls for an input of two arguments, and get a third of the budget. */
    private static final int BUDGET_FOR_AN_INPUT_AT_A_GLANCE = 20;

    private static final int ORDERS_OF_KINDS = 4;
    private static final int SHORT_CALLS_FOR_EACH_STATE = 100;
    private static final int FEWEST_SHORT_CALLS = 2_000;

    private final Bench bench;
    private final Trials<Bench.Run> trials;
    private final Exclusions exclusions;
    private final Confirmation confirmation;
    private final Triage triage;

    Phases(Bench bench, Exclusions exclusions, Confirmation confirmation, Findings findings) {
        this.bench = bench;
        this.trials = bench.trials;
        this.exclusions = exclusions;
        this.confirmation = confirmation;
        this.triage = new Triage(bench, confirmation, findings);
    }

    /** One input for each combination of types, on fresh state and in a few orders. */
    void glance() {
        long most = Math.min(MOST_INPUTS_AT_A_GLANCE, bench.allowance.callsLeft() / BUDGET_FOR_AN_INPUT_AT_A_GLANCE);
        // It is quicker to leave warm the nodes that make values, and a fault of theirs can wait.
        Survey survey = new Survey(bench, exclusions, bench.engine::restoreAll);
        int[] candidates = choose(bench.inputs.lists().oneOfEachType(trials.random()).stream(), most);
        int[] sample = survey.withoutRefusedFirstArguments(survey.runWarm(candidates));
        survey.runFresh(sample);
        new FreshCalls(bench, exclusions, triage).run(sample, input -> 0);
        bench.allowance.spend(1.0 / 3, () -> TypeOrders.run(bench));
        triage.takeSuspectsUpToAFault();
    }

    /** All inputs, in all the states that the allowance leads to. */
    Depth searchThoroughly() {
        Explorer explorer = new Explorer(bench);
        Survey survey = new Survey(bench, exclusions, bench.engine::restoreAllAndWatchQuietly);
        int[] inputs = survey.runWarm(choose(IntStream.range(0, bench.inputs()), Long.MAX_VALUE));
        survey.runFresh(inputs);
        bench.allowance.fitTo(inputs.length);
        new FreshCalls(bench, exclusions, triage).run(inputs, explorer::footprintOf);
        if (trials.kinds().usable().size() == 0) {
            return Depth.none("every input crashes or had to be cancelled");
        }
        spend(0.3, () -> TypeOrders.run(bench));
        spend(0.15, this::tryOrdersOfKinds);
        spend(0.25, new EngineCheck(bench, confirmation, triage)::run);
        spend(0.6, explorer::visitNewStates);
        spend(0.75, explorer::tryAllValues);
        spend(1, () -> tryRandomRuns(explorer.states()));
        return new Depth(
                whyNotChecked(),
                bench.unsteady(),
                bench.allowance.ranOutOfTime(),
                bench.hasUncachedTier(),
                explorer.states(),
                bench.allowance.callsMade());
    }

    private int[] choose(IntStream candidates, long most) {
        int[] shuffled = IntList.of(candidates.filter(input -> !exclusions.contains(input)))
                .shuffled(trials.random());
        return Arrays.stream(Arities.taken(shuffled, bench)).limit(most).toArray();
    }

    private void spend(double shareOfTheRest, Runnable phase) {
        bench.allowance.spend(shareOfTheRest, phase);
        triage.takeSuspects();
    }

    private void tryOrdersOfKinds() {
        for (int i = 0; i < ORDERS_OF_KINDS; i++) {
            RandomOrders.bothWays(trials, trials.kinds().sample(trials.random()));
        }
    }

    /** Looks for what signatures do not show: a counter's threshold, or a fault that needs several certain values. */
    private void tryRandomRuns(int states) {
        RandomOrders.soak(trials);
        long calls =
                Math.min(bench.allowance.callsLeft(), FEWEST_SHORT_CALLS + (long) SHORT_CALLS_FOR_EACH_STATE * states);
        for (int[] start : bench.starts()) {
            ShortRuns.run(
                    trials,
                    start,
                    trials.kinds().usable(),
                    calls / bench.starts().size());
        }
    }

    private @Nullable String whyNotChecked() {
        if (!bench.hasSeenAnOrder()) {
            return "the " + (bench.allowance.ranOutOfTime() ? "time" : "budget")
                    + " ran out before any order was tried";
        } else if (triage.hasLeftASuspect()) {
            return "the time ran out before all suspect answers were looked into";
        }
        boolean allIsChance = trials.kinds().usable().stream()
                .allMatch(input -> trials.fresh().expected(input, 0) instanceof Outcome.Chance);
        return allIsChance ? "its fresh runs agree in nothing" : null;
    }
}
