package dev.lagotto.verifier.internal.subject;

import dev.lagotto.verifier.internal.outcome.Outcome;
import org.jspecify.annotations.Nullable;

/** One instance of a {@link Subject}, with all that was done to it. */
public interface Specimen extends AutoCloseable {
    /** Takes a {@link Step}. One that is no call has no outcome, unless it crashes. */
    @Nullable
    Outcome take(int step);

    /** Takes a step for its effect alone. */
    default void pass(int step) {
        take(step);
    }

    /** A hash that is equal for specimens in much the same state. Failures in one shape are not all kept. */
    default long shape() {
        return 0;
    }

    /** Tries to end a step that hangs, from another thread. */
    default void cancel() {}

    @Override
    default void close() {}
}
