package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.internal.text.Failure;

/**
 * One thing that a test can expect of a subject. Deciding and explaining are apart, so that a check that holds builds
 * no text. Neither changes the subject, and both may be called any number of times.
 *
 * @param <S> what the check looks at
 */
public abstract class Check<S> {

    /** Whether the expectation is met. Misuse throws, so that it passes under no negation. */
    public abstract boolean holds(S subject);

    /** What is checked, before any subject is known: "a node". */
    public abstract String subject();

    /** What is expected of it: "to have active: doInt". */
    public abstract String expectation();

    /** Says what is the case instead. */
    public abstract Failure explain(S subject);

    /** Whether there was nothing to check. Then the check does not hold, and its negation must not either. */
    public boolean isVacuous(S subject) {
        return false;
    }
}
