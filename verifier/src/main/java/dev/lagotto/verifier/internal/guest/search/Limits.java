package dev.lagotto.verifier.internal.guest.search;

import java.time.Duration;

/**
 * What the search of one function may take, beside its share of the time.
 *
 * @param timeForACall the processor time or sleep after which a call is cancelled
 */
public record Limits(long calls, Duration timeForACall, long seed) {}
