package dev.lagotto.report.internal.html;

import dev.lagotto.report.internal.coverage.Ratio;

/** Small things that the templates need. */
final class Html {
    private Html() {}

    static String style(boolean seen) {
        return seen ? "seen" : "missed";
    }

    /** The length of a bar in percent. Anything above zero stays visible. */
    static int width(long part, long whole) {
        return part <= 0 || whole <= 0 ? 0 : Math.max(1, (int) (100.0 * part / whole));
    }

    /** What a table sorts a ratio by. With nothing to cover, nothing is missing. */
    static double order(Ratio ratio) {
        return ratio.total() == 0 ? 2 : (double) ratio.covered() / ratio.total();
    }
}
