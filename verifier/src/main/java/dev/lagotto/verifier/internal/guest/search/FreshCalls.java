package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.InputKinds;
import dev.lagotto.verifier.internal.search.Mismatch;
import dev.lagotto.verifier.internal.search.Sequence;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Runs inputs on fresh state. That fixes the outcome and the kind of each, or shows that it crashes. */
final class FreshCalls {
    private static final double SHARE_OF_TIME = 0.6;

    private final Bench bench;
    private final Exclusions exclusions;
    private final Triage triage;

    FreshCalls(Bench bench, Exclusions exclusions, Triage triage) {
        this.bench = bench;
        this.exclusions = exclusions;
        this.triage = triage;
    }

    /**
     * Takes the inputs for which there is time.
     *
     * @param traits what else tells an input's kind, beside the sort of its outcome
     */
    void run(int[] inputs, IntToLongFunction traits) {
        InputKinds kinds = bench.trials.kinds();
        for (int input : inputs) {
            if (kinds.usable().size() > 0 && !bench.allowance.hasTime(SHARE_OF_TIME)) {
                return;
            }
            Outcome outcome = call(input);
            if (outcome instanceof Crash) {
                triage.take(new Mismatch(new int[] {input}, null, outcome));
            } else if (outcome != null) {
                bench.trials.fresh().learn(input, 0, outcome);
                kinds.add(input, Hashes.mix(Outcomes.sortOf(outcome).hashCode(), traits.applyAsLong(input)));
            }
        }
    }

    private @Nullable Outcome call(int input) {
        try (Sequence<Bench.Run> sequence = bench.trials.start()) {
            Outcome outcome = sequence.call(input);
            if (sequence.specimen().wasExhausted()) {
                exclusions.addAlone(input, "exhausted the stack or the heap");
                return null;
            }
            return outcome;
        }
    }
}
