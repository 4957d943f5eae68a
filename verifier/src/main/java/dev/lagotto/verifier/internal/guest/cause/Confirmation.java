package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.verifier.internal.guest.context.Callee;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Shrinker;
import dev.lagotto.verifier.internal.watch.Lane;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs calls as a guest program would: each sequence in a new engine, with nothing put back. */
public final class Confirmation {
    /** The sequence is short already, so this many engines are enough to shrink it. */
    private static final int MOST_ENGINES_TO_SHRINK = 24;

    /**
     * Calls that go wrong.
     *
     * @param fresh the outcome of the last call when it is the only one; null if there is no other
     */
    public record Proof(
            List<Integer> steps, Outcome outcome, @Nullable Outcome fresh) {
        public int last() {
            return steps.get(steps.size() - 1);
        }
    }

    private final Language language;
    private final Inputs inputs;
    private final Lane lane;
    private final Map<List<Integer>, Outcome> outcomes = new HashMap<>();

    public Confirmation(Language language, Inputs inputs, Lane lane) {
        this.language = language;
        this.inputs = inputs;
        this.lane = lane;
    }

    /** The shortest part of these steps that goes wrong, or null if they do not. */
    public @Nullable Proof confirm(int[] steps) {
        Outcome outcome = outcomeOf(steps);
        int[] alone = {steps[steps.length - 1]};
        if (Outcomes.isCrash(outcome)) {
            int[] shortest = shrink(steps, Outcomes::isCrash);
            return new Proof(listOf(shortest), outcomeOf(shortest), shortest.length == 1 ? null : outcomeOf(alone));
        } else if (Outcomes.isCrash(outcomeOf(alone)) || Outcomes.match(outcomeOf(alone), outcome)) {
            return null;
        }
        Outcome fresh = Outcomes.common(outcomeOf(alone), run(alone));
        if (fresh == null || Outcomes.match(fresh, outcome)) {
            return null;
        }
        int[] shortest = shrink(steps, other -> !Outcomes.isCrash(other) && !Outcomes.match(fresh, other));
        return new Proof(listOf(shortest), outcomeOf(shortest), fresh);
    }

    /**
     * Whether the last call is right again once the nodes forget the others. If it is not, the function keeps state
     * in the guest's heap, as a counter does, and may be meant to.
     */
    public boolean isDueToNodes(Proof proof) {
        Outcome fresh = proof.fresh();
        if (fresh == null || Outcomes.isCrash(proof.outcome())) {
            return true;
        }
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Callee callee = new Callee(sandbox, inputs);
            EngineState engine = new EngineState(sandbox.context());
            List<Integer> steps = proof.steps();
            steps.subList(0, steps.size() - 1)
                    .forEach(input -> callee.prepare(input).run());
            engine.restoreAllAndWatch();
            return Outcomes.match(fresh, callee.prepare(proof.last()).run().outcome());
        }
    }

    private int[] shrink(int[] steps, Predicate<Outcome> isWrong) {
        int most = outcomes.size() + MOST_ENGINES_TO_SHRINK;
        return Shrinker.shrink(
                steps, 1, new int[0], shorter -> isWrong.test(outcomeOf(shorter)), () -> outcomes.size() < most);
    }

    private Outcome outcomeOf(int[] steps) {
        return outcomes.computeIfAbsent(listOf(steps), key -> run(steps));
    }

    private Outcome run(int[] steps) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Callee callee = new Callee(sandbox, inputs);
            for (int i = 0; i < steps.length - 1; i++) {
                callee.prepare(steps[i]).run();
            }
            return callee.prepare(steps[steps.length - 1]).run().outcome();
        }
    }

    private static List<Integer> listOf(int[] steps) {
        return Arrays.stream(steps).boxed().toList();
    }
}
