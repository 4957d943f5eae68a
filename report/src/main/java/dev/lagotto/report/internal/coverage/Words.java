package dev.lagotto.report.internal.coverage;

import java.util.List;

/** Parts of sentences. */
public final class Words {
    private static final int MOST_LISTED = 5;

    private Words() {}

    /** Such as {@code a, b and c}. A long list ends in {@code and 9 more}. */
    public static String list(List<String> items) {
        if (items.size() < 2) {
            return items.isEmpty() ? "nothing" : items.get(0);
        }
        int named = Math.min(items.size(), MOST_LISTED) - 1;
        return String.join(", ", items.subList(0, named)) + " and "
                + (items.size() > MOST_LISTED ? items.size() - named + " more" : items.get(named));
    }
}
