package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Finding;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the search of one function found, and how far it got.
 *
 * @param whyNotChecked why finding no fault says nothing, if that is so
 * @param hasTiers whether it starts in the Bytecode DSL's uncached tier
 */
public record FunctionResult(
        String function,
        List<Finding> findings,
        Map<Remark, List<String>> remarks,
        @Nullable String whyNotChecked,
        boolean hasTiers,
        int inputs,
        int states,
        long calls) {

    /** The ways in which a search can fall short. */
    public enum Remark {
        LEFT_OUT("Inputs that were cancelled or left out"),
        UNSTEADY("Compared only in part, as fresh runs differ"),
        OUTSIDE_STATE("Order matters, but through state outside the nodes"),
        SAMPLED("Too many inputs for the budget, so a sample was taken"),
        OUT_OF_TIME("Cut short by the clock");

        public final String label;

        Remark(String label) {
            this.label = label;
        }
    }
}
