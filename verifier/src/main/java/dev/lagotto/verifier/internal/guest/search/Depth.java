package dev.lagotto.verifier.internal.guest.search;

import org.jspecify.annotations.Nullable;

/**
 * How far the search of a function got in its own engine.
 *
 * @param whyNotChecked why finding no fault says nothing, if that is so
 * @param unsteady the first input whose fresh runs differed
 * @param hasTiers whether the function starts in the Bytecode DSL's uncached tier
 */
record Depth(
        @Nullable String whyNotChecked,
        @Nullable String unsteady,
        boolean ranOutOfTime,
        boolean hasTiers,
        int states,
        long calls) {
    static Depth none(String why) {
        return new Depth(why, null, false, false, 0, 0);
    }
}
