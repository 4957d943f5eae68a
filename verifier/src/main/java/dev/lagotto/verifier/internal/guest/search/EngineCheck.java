package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks that putting the nodes back gives fresh state. If a new engine answers otherwise, the function keeps state
 * somewhere else, and the search on the bench was blind to it.
 */
final class EngineCheck {
    private static final int MOST_INPUTS = 48;
    private static final int MOST_SUSPECTS = 3;

    private EngineCheck() {}

    /** The inputs are in the order in which the bench first ran them. */
    static void run(
            List<Integer> inputs,
            Expectations expectations,
            Confirmation confirmation,
            Triage triage,
            Allowance allowance) {
        inputs.stream()
                .limit(MOST_INPUTS)
                .takeWhile(input -> allowance.hasTime(1))
                .filter(input -> !expectations.allows(input, confirmation.outcomeOf(new int[] {input})))
                .limit(MOST_SUSPECTS)
                .forEach(input -> triage.confirm(
                        Stream.concat(inputs.stream(), Stream.of(input))
                                .mapToInt(step -> step)
                                .toArray(),
                        null));
    }
}
