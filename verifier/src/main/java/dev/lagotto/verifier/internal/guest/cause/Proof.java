package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls that go wrong in a new engine.
 *
 * @param fresh the outcome of the last call when it is the only one; null if there is no other
 * @param cause null if the calls depend on each other through no node, as those of a counter do
 */
public record Proof(
        List<Integer> steps,
        Outcome outcome,
        @Nullable Outcome fresh,
        @Nullable Cause cause) {
    /** A proof outlasts its engine, which an error would keep alive through its node. */
    public Proof {
        outcome = detached(outcome);
        fresh = fresh == null ? null : detached(fresh);
    }

    private static Outcome detached(Outcome outcome) {
        return outcome instanceof Crash crash
                ? new Crash(crash.type(), new Throwable(crash.error().getMessage()))
                : outcome;
    }

    public int last() {
        return steps.get(steps.size() - 1);
    }
}
