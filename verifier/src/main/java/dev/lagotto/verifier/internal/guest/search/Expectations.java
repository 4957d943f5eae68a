package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** For each input, all that its runs on fresh state have agreed in. */
final class Expectations {
    private final @Nullable Outcome[] expected;
    private final BitSet seen = new BitSet();
    private final Inputs inputs;
    private @Nullable String unsteady;

    Expectations(Inputs inputs) {
        this.inputs = inputs;
        this.expected = new Outcome[inputs.size()];
    }

    void addFresh(int input, Outcome outcome) {
        Outcome known = expected[input];
        if (!seen.get(input)) {
            seen.set(input);
            expected[input] = outcome;
        } else if (known != null && !Outcomes.isCrash(known) && !Outcomes.match(known, outcome)) {
            expected[input] = Outcomes.common(known, outcome);
            if (unsteady == null && !Outcomes.answerAlike(known, outcome)) {
                unsteady = inputs.describe(input);
            }
        }
    }

    /** A crash is never allowed, and is the only thing wrong with an input that crashes on fresh state. */
    boolean allows(int input, Outcome outcome) {
        Outcome known = expected[input];
        return !Outcomes.isCrash(outcome)
                && (known == null || Outcomes.isCrash(known) || Outcomes.match(known, outcome));
    }

    /** The first input whose fresh runs differed. */
    @Nullable
    String unsteady() {
        return unsteady;
    }

    boolean comparesAnything() {
        return seen.stream().anyMatch(input -> expected[input] != null);
    }
}
