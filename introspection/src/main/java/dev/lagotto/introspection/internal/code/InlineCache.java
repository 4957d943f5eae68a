package dev.lagotto.introspection.internal.code;

import org.jspecify.annotations.Nullable;

/**
 * A specialization that remembers some inputs, and passes others on.
 *
 * @param limit its most entries; null if the generated code computes that as it runs
 * @param turnsUncached whether it goes on past its limit itself, with an uncached library
 */
public record InlineCache(@Nullable Integer limit, boolean turnsUncached) {}
