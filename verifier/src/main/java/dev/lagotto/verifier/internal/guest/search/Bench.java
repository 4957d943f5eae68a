package dev.lagotto.verifier.internal.guest.search;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.verifier.internal.guest.context.Call;
import dev.lagotto.verifier.internal.guest.context.Callee;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.guest.state.Footprints;
import dev.lagotto.verifier.internal.guest.state.UncachedTier;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.search.Trials;
import dev.lagotto.verifier.internal.subject.Specimen;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.subject.Subject;
import dev.lagotto.verifier.internal.watch.Lane;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One function in one engine, as a subject of the search. A new engine would cost as much as thousands of calls, so a
 * fresh specimen is this engine with its nodes put back.
 */
final class Bench implements Subject<Bench.Run> {
    static final int[] CACHED_TIER = {Step.CACHED_TIER};

    final Inputs inputs;
    final EngineState engine;
    final Footprints footprints;
    final Allowance allowance;
    final Trials<Run> trials;

    private final Callee callee;
    private final Set<Node> uncachedTiers = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Run occupant;
    private @Nullable String unsteady;
    private boolean hasSeenAnOrder;

    Bench(Sandbox sandbox, EngineState engine, Inputs inputs, Allowance allowance, long seed) {
        this.inputs = inputs;
        this.engine = engine;
        this.allowance = allowance;
        this.callee = new Callee(sandbox, inputs);
        this.footprints = new Footprints(engine);
        // The sandbox tells the watchdog of each call, so no one watches this lane.
        this.trials = new Trials<>(
                this,
                Outcomes.EQUALITY,
                Lane.unwatched(),
                Hashes.mix(seed, inputs.function().title().hashCode()));
        engine.watchNothing();
    }

    /** Calls that follow one another. If others come between them, its state is put aside meanwhile. */
    final class Run implements Specimen {
        private Runnable enterState;
        private boolean hasHistory;
        private @Nullable Call last;

        private Run(Runnable enterState, boolean hasHistory) {
            this.enterState = enterState;
            this.hasHistory = hasHistory;
        }

        @Override
        public @Nullable Outcome take(int step) {
            boolean followsAnother = hasHistory;
            pass(step);
            hasSeenAnOrder |= followsAnother;
            return last == null ? null : last.outcome();
        }

        @Override
        public void pass(int step) {
            occupy();
            if (step == Step.CACHED_TIER) {
                uncachedTiers.forEach(UncachedTier::leave);
                last = null;
            } else {
                allowance.charge();
                last = callee.prepare(step).run();
                hasHistory = true;
            }
        }

        @Override
        public long shape() {
            occupy();
            return footprints.signature();
        }

        Checkpoint checkpoint() {
            occupy();
            return engine.checkpoint();
        }

        boolean wasExhausted() {
            return last != null && last.isExhausted();
        }

        private void occupy() {
            if (occupant != this) {
                if (occupant != null) {
                    occupant.enterState = engine.checkpoint()::restore;
                }
                enterState.run();
                occupant = this;
            }
        }

        @Override
        public void close() {
            if (occupant == this) {
                occupant = null;
            }
        }
    }

    @Override
    public String name() {
        return inputs.function().title();
    }

    @Override
    public int inputs() {
        return inputs.size();
    }

    @Override
    public String show(int step) {
        return step == Step.CACHED_TIER ? "leave the uncached tier" : inputs.call(step);
    }

    @Override
    public Run fresh() {
        return new Run(engine.start()::restore, false);
    }

    @Override
    public boolean bearsChance() {
        return true;
    }

    @Override
    public void freshRunsDiffer(int input, Outcome earlier, Outcome now) {
        if (unsteady == null && !Outcomes.answerAlike(earlier, now)) {
            unsteady = inputs.describe(input);
        }
    }

    /** The state to which these steps lead, which is also the engine's state afterwards. */
    Checkpoint reach(int... steps) {
        try (Sequence<Run> sequence = trials.after(steps)) {
            return sequence.specimen().checkpoint();
        }
    }

    /** Goes on from where the steps lead, without taking them again. */
    Sequence<Run> resume(int[] steps, Runnable enterState) {
        return trials.resume(steps, new Run(enterState, steps.length > 0 && Step.last(steps) >= 0));
    }

    /** A call outside any sequence, and outside the budget. */
    Call prepare(int input) {
        return callee.prepare(input);
    }

    /** Notes which of the watched functions are in their uncached tier. */
    void noteUncachedTiers() {
        engine.tellingNodes().stream().filter(UncachedTier::runs).forEach(uncachedTiers::add);
    }

    boolean hasUncachedTier() {
        return !uncachedTiers.isEmpty();
    }

    /** The ways in which a history can begin. */
    List<int[]> starts() {
        return hasUncachedTier() ? List.of(Step.NONE, CACHED_TIER) : List.of(Step.NONE);
    }

    /** The first input whose fresh runs differed. */
    @Nullable
    String unsteady() {
        return unsteady;
    }

    boolean hasSeenAnOrder() {
        return hasSeenAnOrder;
    }
}
