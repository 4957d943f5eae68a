package dev.lagotto.verifier.internal.outcome;

/**
 * The first place in which an outcome is not the expected one.
 *
 * @param place such as {@code result.items[2]} or {@code argument 0[1]}; empty if the outcomes differ as wholes
 */
public record Difference(Kind kind, String place, String expected, String actual) {
    /** What differs, as far as that decides which setting would allow it. */
    public enum Kind {
        WHOLE,
        INTEGER_AND_FLOAT,
        CONTENT,
        MESSAGE,
        ARGUMENT,
        OTHER_EFFECT
    }

    Difference within(String outer) {
        return new Difference(kind, outer + place, expected, actual);
    }

    Difference as(Kind other) {
        return kind == Kind.INTEGER_AND_FLOAT ? this : new Difference(other, place, expected, actual);
    }
}
