package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.guest.context.Callee;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.guest.state.HeldObjects;
import dev.lagotto.verifier.internal.outcome.Crash;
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
    /** Where engines are dear, the bench has shrunk the sequence already. */
    private static final int MOST_LARGE_ENGINES = 24;

    private static final int MOST_SMALL_ENGINES = 400;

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
    private final int mostEnginesToShrink;
    private final Map<List<Integer>, Outcome> outcomes = new HashMap<>();

    public Confirmation(Language language, Inputs inputs, Lane lane, boolean enginesAreSmall) {
        this.mostEnginesToShrink = enginesAreSmall ? MOST_SMALL_ENGINES : MOST_LARGE_ENGINES;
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
     * The cause, if the last call is right again once the nodes forget the others. If it is not, the function keeps
     * state in the guest's heap, as a counter does, and may be meant to.
     *
     * @param traced the cause that the bench has found, if any
     */
    public @Nullable Cause causeOf(Proof proof, @Nullable Cause traced) {
        String function = inputs.function().title();
        Outcome fresh = proof.fresh();
        if (proof.outcome() instanceof Crash crash) {
            // The JVM leaves out a stack trace once code is hot, so the earlier one may tell more.
            return traced != null && traced.check() == Check.TOTAL ? traced : CrashCause.of(crash, function);
        } else if (fresh == null) {
            return null;
        } else if (cureOf(proof, fresh, false) != null) {
            return traced != null && traced.check() != Check.TOTAL ? traced : NodeCause.unknown(function);
        }
        return cureOf(proof, fresh, true);
    }

    private @Nullable Cause cureOf(Proof proof, Outcome fresh, boolean withHeldObjects) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Callee callee = new Callee(sandbox, inputs);
            EngineState engine = new EngineState(sandbox.context());
            HeldObjects held = withHeldObjects ? new HeldObjects(sandbox.context(), engine) : null;
            proof.steps()
                    .subList(0, proof.steps().size() - 1)
                    .forEach(input -> callee.prepare(input).run());
            engine.restoreAllAndWatch();
            Class<?> holder = held == null ? null : held.restore();
            if (!Outcomes.match(fresh, callee.prepare(proof.last()).run().outcome())) {
                return null;
            }
            return holder == null ? NodeCause.unknown(inputs.function().title()) : NodeCause.heldBy(holder);
        }
    }

    /**
     * Whether the calls are harmless as guest source. The host calls a builtin with no guest frame below it, which some
     * builtins do not expect.
     */
    public boolean needsTheHost(Proof proof) {
        if (!Outcomes.isCrash(proof.outcome()) || inputs.function().member() == null) {
            return false;
        }
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            return proof.steps().stream().allMatch(input -> sandbox.runsAsSource(input, inputs.call(input)));
        }
    }

    private int[] shrink(int[] steps, Predicate<Outcome> isWrong) {
        int most = outcomes.size() + mostEnginesToShrink;
        return Shrinker.shrink(
                steps, 1, new int[0], shorter -> isWrong.test(outcomeOf(shorter)), () -> outcomes.size() < most);
    }

    /** The outcome of the last step. */
    public Outcome outcomeOf(int[] steps) {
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
