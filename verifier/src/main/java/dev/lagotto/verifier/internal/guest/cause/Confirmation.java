package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.guest.context.Call;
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
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.watch.Lane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs calls as a guest program would: each sequence in a new engine, with nothing put back. */
public final class Confirmation {
    private static final int MOST_ENGINES_TO_SHRINK = 400;

    /** The bench has shrunk the sequence already, so a search that finds nothing shorter can end early. */
    private static final int MOST_ENGINES_IN_VAIN = 16;

    private final Language language;
    private final Inputs inputs;
    private final Lane lane;
    private final Map<List<Integer>, Outcome> outcomes = new HashMap<>();

    public Confirmation(Language language, Inputs inputs, Lane lane) {
        this.language = language;
        this.inputs = inputs;
        this.lane = lane;
    }

    /**
     * Null if the steps do not go wrong.
     *
     * @param traced the cause that the bench has found, if any
     */
    public @Nullable Proof confirm(int[] steps, @Nullable Cause traced) {
        String function = inputs.function().title();
        Outcome outcome = outcomeOf(steps);
        int[] last = {Step.last(steps)};
        if (outcome instanceof Crash crash) {
            // The JVM leaves out a stack trace once code is hot, so the earlier one may tell more.
            Cause cause = traced != null && traced.check() == Check.TOTAL ? traced : CrashCause.of(crash, function);
            return new Proof(listOf(steps), outcome, steps.length == 1 ? null : outcomeOf(last), cause);
        }
        Outcome alone = outcomeOf(last);
        if (alone instanceof Crash || Outcomes.match(alone, outcome)) {
            return null;
        } else if (cureOf(steps, alone, false) != null) {
            return new Proof(listOf(steps), outcome, alone, orderCause(traced));
        }
        // Either engines differ in an address or a seed, or the nodes are not to blame.
        Outcome fresh = Outcomes.common(alone, run(last, 0).get(0));
        if (fresh == null || Outcomes.match(fresh, outcome)) {
            return null;
        }
        boolean nodesAreToBlame = !fresh.equals(alone) && cureOf(steps, fresh, false) != null;
        return new Proof(
                listOf(steps), outcome, fresh, nodesAreToBlame ? orderCause(traced) : cureOf(steps, fresh, true));
    }

    /** The same with as few calls as new engines need, and with a word on a crash that only the host can cause. */
    public Proof polish(Proof proof) {
        int[] steps = proof.steps().stream().mapToInt(step -> step).toArray();
        outcomes.put(proof.steps(), proof.outcome());
        Outcome fresh = proof.fresh();
        int[] enginesInVain = {0};
        Predicate<int[]> fails = shorter -> {
            if (shorter.length == 1 && !(proof.outcome() instanceof Crash)) {
                return false;
            }
            boolean isNew = !outcomes.containsKey(listOf(shorter));
            boolean goesWrong = isLike(proof, outcomeOf(shorter));
            enginesInVain[0] = goesWrong ? 0 : enginesInVain[0] + (isNew ? 1 : 0);
            return goesWrong;
        };
        steps = Shrinker.shrink(
                steps,
                1,
                Step.NONE,
                fails,
                () -> enginesInVain[0] < MOST_ENGINES_IN_VAIN && outcomes.size() < MOST_ENGINES_TO_SHRINK);
        Cause cause = proof.cause();
        if (cause != null && proof.outcome() instanceof Crash && needsTheHost(steps)) {
            cause = cause.shownOnlyByTheHost();
        }
        return new Proof(listOf(steps), outcomeOf(steps), steps.length == 1 ? null : fresh, cause);
    }

    /** The outcome of each step. */
    public List<Outcome> outcomesOf(int[] steps) {
        return run(steps, 0);
    }

    private static boolean isLike(Proof proof, Outcome other) {
        if (proof.outcome() instanceof Crash crash) {
            return other instanceof Crash again && crash.type().equals(again.type());
        }
        return !(other instanceof Crash) && !Outcomes.match(Objects.requireNonNull(proof.fresh()), other);
    }

    private Cause orderCause(@Nullable Cause traced) {
        return traced != null && traced.check() != Check.TOTAL
                ? traced
                : NodeCause.unknown(inputs.function().title());
    }

    /**
     * A cause, if the last call is right again once the nodes forget the others. If it is not, the function keeps state
     * in the guest's heap, and may be meant to.
     */
    private @Nullable Cause cureOf(int[] steps, Outcome fresh, boolean withHeldObjects) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Callee callee = new Callee(sandbox, inputs);
            EngineState engine = new EngineState(sandbox.context());
            HeldObjects held = withHeldObjects ? new HeldObjects(sandbox.context(), engine) : null;
            Arrays.stream(Step.allButLast(steps))
                    .forEach(input -> callee.prepare(input).run());
            engine.restoreAll();
            Class<?> holder = held == null ? null : held.restore();
            if (!Outcomes.match(fresh, callee.prepare(Step.last(steps)).run().outcome())) {
                return null;
            }
            return holder == null ? orderCause(null) : NodeCause.heldBy(holder);
        }
    }

    /**
     * Whether the calls are harmless as guest source. The host calls a builtin with no guest frame below it, which some
     * builtins do not expect.
     */
    private boolean needsTheHost(int[] steps) {
        if (inputs.function().member() == null) {
            return false;
        }
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            return Arrays.stream(steps).allMatch(input -> sandbox.runsAsSource(input, inputs.call(input)));
        }
    }

    private Outcome outcomeOf(int[] steps) {
        return outcomes.computeIfAbsent(
                listOf(steps), key -> run(steps, steps.length - 1).get(0));
    }

    private List<Outcome> run(int[] steps, int firstToRead) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Callee callee = new Callee(sandbox, inputs);
            List<Outcome> read = new ArrayList<>();
            for (int i = 0; i < steps.length; i++) {
                Call call = callee.prepare(steps[i]).run();
                if (i >= firstToRead) {
                    read.add(call.outcome());
                }
            }
            return read;
        }
    }

    private static List<Integer> listOf(int[] steps) {
        return Arrays.stream(steps).boxed().toList();
    }
}
