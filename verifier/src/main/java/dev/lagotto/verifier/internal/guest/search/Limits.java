package dev.lagotto.verifier.internal.guest.search;

import java.time.Duration;

/**
 * What the search of one function may take.
 *
 * @param timeForACall the processor time or sleep after which a call is cancelled
 */
public record Limits(long calls, Duration time, Duration timeForACall, long seed) {}
