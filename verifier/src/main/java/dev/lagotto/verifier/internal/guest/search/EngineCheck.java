package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Checks that putting the nodes back gives fresh state. If a new engine answers otherwise than the bench, the function
 * keeps state somewhere else, and the search on the bench was blind to it.
 */
final class EngineCheck {
    private static final int MOST_SMALL_ENGINES = 48;
    private static final int MOST_INPUTS = 1_000;
    private static final int MOST_SUSPECTS = 3;

    private final Bench bench;
    private final Confirmation confirmation;
    private final Triage triage;

    /** In the order in which the bench first ran them. */
    private final int[] inputs;

    private int suspects;

    EngineCheck(Bench bench, Confirmation confirmation, Triage triage) {
        this.bench = bench;
        this.confirmation = confirmation;
        this.triage = triage;
        this.inputs = bench.trials.kinds().usable().stream().limit(MOST_INPUTS).toArray();
    }

    /** One engine takes all inputs in reverse. Where engines are cheap, some inputs also get one each. */
    void run() {
        for (int i = 0; bench.engine.isSmall() && i < Math.min(inputs.length, MOST_SMALL_ENGINES); i++) {
            compare(new int[] {inputs[i]});
        }
        compare(IntStream.range(0, inputs.length)
                .map(i -> inputs[inputs.length - 1 - i])
                .toArray());
    }

    private void compare(int[] steps) {
        if (suspects >= MOST_SUSPECTS || !bench.allowance.hasTime(1)) {
            return;
        }
        List<Outcome> outcomes = confirmation.outcomesOf(steps);
        try (Sequence<Bench.Run> sequence = bench.trials.start()) {
            for (int i = 0; i < steps.length && suspects < MOST_SUSPECTS; i++) {
                if (sequence.check(steps[i])
                        && !isExpected(steps[i], outcomes.get(i))
                        && bench.trials.judge(sequence.steps()) == null) {
                    suspects++;
                    triage.confirm(sequence.steps(), null);
                    triage.confirm(Step.extend(inputs, steps[i]), null);
                }
            }
        }
    }

    private boolean isExpected(int input, Outcome outcome) {
        return Outcomes.match(bench.trials.fresh().expected(input, 0), outcome);
    }
}
