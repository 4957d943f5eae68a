package dev.lagotto.verifier.internal.outcome;

/** What a call left behind beside its result: an argument after the call, its frame, or an observation. */
public record Effect(Kind kind, String name, Content content) {
    /** Where it was seen. */
    public enum Kind {
        ARGUMENT,
        FRAME,
        OBSERVATION
    }
}
