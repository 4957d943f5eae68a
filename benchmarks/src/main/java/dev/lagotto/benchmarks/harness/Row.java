package dev.lagotto.benchmarks.harness;

import java.util.Locale;

/**
 * One line of the table. Less is better for both figures.
 *
 * @param goal the largest share of the peer's figure that Lagotto may take: 0.5 means twice as fast
 */
public record Row(String work, String input, Unit unit, double lagotto, String peerName, double peer, double goal) {
    /** For a cost that is only reported. */
    public static final double NO_GOAL = Double.NaN;

    static final String HEADER = """
            | Work | Input | Lagotto | Peer | Peer's figure | Lagotto / peer | Goal | Met |
            |---|---|--:|---|--:|--:|--:|---|""";

    String toMarkdown() {
        // A difference of two timings can drown in noise, and then there is nothing to divide by.
        boolean comparable = peer > 0;
        double ratio = lagotto / peer;
        String met = comparable ? (ratio <= goal ? "yes" : "no") : "unknown";
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s | %s | %s | %s |",
                work,
                input,
                unit.format(lagotto),
                peerName,
                unit.format(peer),
                comparable ? String.format(Locale.ROOT, "%.2f", ratio) : "noise",
                Double.isNaN(goal) ? "none | " : String.format(Locale.ROOT, "%.2f | %s", goal, met));
    }
}
