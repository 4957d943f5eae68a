package dev.lagotto.introspection.internal.layout;

/** One bit of a node's state words. The mask is 0 for a specialization whose code javac dropped as dead. */
public record Bit(Expression word, int mask) {}
