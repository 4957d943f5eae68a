package dev.lagotto.recorder.data;

/**
 * Where a call of an uncached node came from.
 *
 * @param method the nearest Java method that is not generated, such as {@code a.Lists.sort(Lists.java:40)}
 * @param place that of Truffle's encapsulating node, if the language had set one
 */
public record UncachedCaller(String method, GuestPlace place) {}
