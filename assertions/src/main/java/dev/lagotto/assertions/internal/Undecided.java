package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.internal.text.Failure;

/**
 * A check that can be called neither true nor false. It fails the test like any other, but is thrown rather than
 * answered, so that no {@code not(...)} or {@code noneSatisfy} around it turns it into a pass.
 */
public final class Undecided extends AssertionError {
    private static final long serialVersionUID = 1L;

    /** The message is the whole text of the failure. */
    public Undecided(String message) {
        super(message);
    }

    /** The failure says what came close. */
    public Undecided(Failure failure) {
        this(failure.message());
    }
}
