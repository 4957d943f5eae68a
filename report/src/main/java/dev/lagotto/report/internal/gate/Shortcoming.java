package dev.lagotto.report.internal.gate;

import java.util.List;

/**
 * Something in this run that a baseline must list.
 *
 * @param entry how a baseline is written for it
 * @param broader the entries that accept it as well, since they were written from less knowledge
 * @param seenAt where it is today, or empty. It is no part of the entry, since lines move.
 */
record Shortcoming(BaselineEntry entry, List<BaselineEntry> broader, String seenAt) {
    static Shortcoming uncovered(String node, String specialization) {
        return new Shortcoming(BaselineEntry.uncovered(node, specialization), List.of(), "");
    }
}
