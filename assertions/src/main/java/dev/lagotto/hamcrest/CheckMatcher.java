package dev.lagotto.hamcrest;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Undecided;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Frames;
import org.hamcrest.BaseMatcher;
import org.hamcrest.Description;
import org.jspecify.annotations.Nullable;

/**
 * Presents a check as a matcher. It is no type-safe matcher: those answer false for null and for a wrong type, so that
 * {@code not(...)} would pass on nothing.
 */
abstract class CheckMatcher<T, S> extends BaseMatcher<T> {
    private final Check<S> check;

    CheckMatcher(Check<S> check) {
        this.check = check;
    }

    /** What the check looks at in this item. Throws if the item is of no use to it. */
    abstract S subjectOf(@Nullable Object item);

    final Check<S> check() {
        return check;
    }

    @Override
    public final boolean matches(@Nullable Object item) {
        S subject = subjectOf(item);
        try {
            boolean holds = check.holds(subject);
            if (!holds && check.isVacuous(subject)) {
                throw new Undecided(check.explain(subject));
            }
            return holds;
        } catch (Undecided undecided) {
            throw Frames.startAtCaller(new Undecided(String.valueOf(undecided.getMessage())), CheckMatcher.class);
        }
    }

    @Override
    public final void describeTo(Description description) {
        description.appendText(check.subject() + " " + check.expectation());
    }

    @Override
    public final void describeMismatch(@Nullable Object item, Description description) {
        S subject = subjectOf(item);
        description.appendText(
                check.holds(subject) ? "it matches" : check.explain(subject).mismatch());
    }

    static MisuseException wrongType(@Nullable Object item, String wanted) {
        return new MisuseException("this matcher was given "
                + (item == null ? "null" : "a " + item.getClass().getName()) + "; pass " + wanted);
    }
}
