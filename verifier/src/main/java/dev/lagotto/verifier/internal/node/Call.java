package dev.lagotto.verifier.internal.node;

import org.jspecify.annotations.Nullable;

/** A user's lambda of any arity. A reference function ignores the receiver. */
public interface Call {
    @Nullable
    Object apply(Object receiver, @Nullable Object[] arguments) throws Exception;
}
