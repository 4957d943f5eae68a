package dev.lagotto.introspection.internal.code;

/** Bits of one state word: as a rule one, and none for a specialization whose code javac dropped as dead. */
public record Bit(Expression word, int mask) {}
