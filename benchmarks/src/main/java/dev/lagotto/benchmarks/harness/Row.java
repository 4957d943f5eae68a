package dev.lagotto.benchmarks.harness;

import java.util.Locale;

/**
 * One line of the table. Less is better for both figures.
 *
 * @param goal the largest share of the peer's figure that Lagotto may take: 0.5 means twice as fast
 */
public record Row(String work, String input, Unit unit, double lagotto, String peerName, double peer, double goal) {
    static final String HEADER = """
            | Work | Input | Lagotto | Peer | Peer's figure | Lagotto / peer | Goal | Met |
            |---|---|--:|---|--:|--:|--:|---|""";

    String toMarkdown() {
        // A difference of two timings can drown in noise, and then there is nothing to divide by.
        boolean comparable = peer > 0;
        double ratio = lagotto / peer;
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s | %s | %s | %.2f | %s |",
                work,
                input,
                unit.format(lagotto),
                peerName,
                unit.format(peer),
                comparable ? String.format(Locale.ROOT, "%.2f", ratio) : "noise",
                goal,
                comparable ? (ratio <= goal ? "yes" : "no") : "unknown");
    }
}
