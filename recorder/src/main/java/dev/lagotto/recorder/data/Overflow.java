package dev.lagotto.recorder.data;

/**
 * An inline cache had no room for a call.
 *
 * @param specialization the cache
 * @param limit how many entries it could hold, whatever expression gave that number
 * @param arguments the argument types of the call
 */
public record Overflow(String specialization, int limit, Arguments arguments) {}
