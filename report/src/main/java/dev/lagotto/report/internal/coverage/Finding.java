package dev.lagotto.report.internal.coverage;

/**
 * Something about a node class that is worth a look.
 *
 * @param guestText the guest source that it is about, or empty
 * @param executions how many executions it concerns, which ranks it
 */
public record Finding(NodeCoverage node, String detail, String guestText, long executions) {}
