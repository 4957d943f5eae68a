package dev.lagotto.assertj;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Undecided;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Frames;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.error.AssertionErrorCreator;
import org.jspecify.annotations.Nullable;

/**
 * The base of Lagotto's assertions: it presents a failed check as AssertJ would.
 *
 * @param <SELF> the assertion's own type
 * @param <ACTUAL> the type of the value under test
 */
public abstract class CheckingAssert<SELF extends CheckingAssert<SELF, ACTUAL>, ACTUAL>
        extends AbstractAssert<SELF, ACTUAL> {
    // The helpers are final, so that the proxies of soft assertions leave them alone.

    private @Nullable Failure lastFailure;

    CheckingAssert(ACTUAL actual, Class<?> selfType) {
        super(actual, selfType);
    }

    final <S> SELF verify(Check<S> check, S subject) {
        boolean holds;
        try {
            holds = check.holds(subject);
        } catch (Undecided undecided) {
            throw startingAtCaller(new Undecided(
                    String.valueOf(failure("%s", undecided.getMessage()).getMessage())));
        }
        if (!holds) {
            lastFailure = check.explain(subject);
            throw errorFor(lastFailure);
        }
        return myself;
    }

    final @Nullable Failure lastFailure() {
        return lastFailure;
    }

    private AssertionError errorFor(Failure failure) {
        AssertionError error = failure("%s", failure.message());
        Failure.Comparison comparison = failure.comparison();
        if (comparison != null) {
            // Not failureWithActualExpected, which turns the guard "a%n == 0" into two lines.
            error = new AssertionErrorCreator()
                    .assertionError(
                            error.getMessage(), comparison.actual(), comparison.expected(), info.representation());
        }
        return startingAtCaller(error);
    }

    private static AssertionError startingAtCaller(AssertionError error) {
        return Frames.startAtCaller(
                error,
                CheckingAssert.class,
                AbstractNodeAssert.class,
                NodeAssert.class,
                NodeSnapshotAssert.class,
                TreeAssert.class,
                AbstractHistogramAssert.class,
                RecordingAssert.class,
                HistogramAssert.class);
    }

    /** Runs a user's step. What it throws is the test's own failure, and passes through as it is. */
    @SuppressWarnings("unchecked") // Erased: that is how a checked exception gets through unwrapped.
    static <T extends Throwable> void run(ThrowingCallable step) throws T {
        try {
            Arguments.required(step, "the step").call();
        } catch (Throwable thrown) {
            throw (T) thrown;
        }
    }

    static <T> T afterStep(@Nullable T traceOfStep) {
        if (traceOfStep == null) {
            throw new MisuseException("there is no step to check; put when(() -> ...) before this check");
        }
        return traceOfStep;
    }
}
