package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.subject.Step;
import org.jspecify.annotations.Nullable;

/** Steps whose last outcome is not the expected one. A step that is no call is expected to have none. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Mismatch(int[] steps, @Nullable Outcome expected, Outcome actual) {
    public int last() {
        return Step.last(steps);
    }

    /** Whether both are wrong answers, or both the same crash. */
    public boolean isLike(Mismatch other) {
        return actual instanceof Crash crash
                ? other.actual instanceof Crash otherCrash && crash.hasSameCauseAs(otherCrash)
                : !(other.actual instanceof Crash);
    }
}
