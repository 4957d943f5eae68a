package dev.lagotto.introspection.internal.layout;

/** The bits {@code mask} of one of a node's state words. */
public record Bit(Expression word, int mask) {}
