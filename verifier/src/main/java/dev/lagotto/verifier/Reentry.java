package dev.lagotto.verifier;

import org.jspecify.annotations.Nullable;

/** Runs the node under test again, from inside one of its calls. See {@link ValueSet#reentrant}. */
@FunctionalInterface
public interface Reentry {
    /** Executes the node as the verifier does. It returns, or throws, what the node does. */
    @Nullable
    Object call(@Nullable Object... arguments);
}
