package dev.lagotto.verifier.internal.subject;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.outcome.Outcome;
import org.jspecify.annotations.Nullable;

/** What is verified. Its inputs are numbered from 0. */
public interface Subject<S extends Specimen> {
    /** What the outcome of a call depends on, beside its input. */
    enum World {
        /** Nothing. */
        CONSTANT,
        /** The events so far, which cannot be taken back. */
        CHANGING,
        /** All steps since {@link Subject#reset}. */
        RESETTABLE
    }

    String name();

    int inputs();

    /** One that has no history. */
    S fresh();

    /** A fresh one for a single call in one of two contexts, whose outcome is the standard for all others. */
    default S standard(int context) {
        return fresh();
    }

    /** A step in words; for a call, its arguments in parentheses. It must work on any thread. */
    String show(int step);

    /** Why a check has nothing to work on here, or null if it has. */
    default @Nullable String whyNot(Check check) {
        return null;
    }

    default World world() {
        return World.CONSTANT;
    }

    default void reset() {}

    /** Whether the search goes on without outcomes that are chance. Otherwise they are the user's mistake. */
    default boolean bearsChance() {
        return false;
    }

    /** Is told of an outcome that does not match those of the input's earlier fresh runs. */
    default void freshRunsDiffer(int input, Outcome earlier, Outcome now) {}
}
