package dev.lagotto.report.internal.html;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import java.util.LinkedHashSet;
import java.util.List;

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

    /** A style that gives each column of figures its label, for screens too narrow for a table. */
    static String labels(int textColumns, List<String> figures) {
        StringBuilder style = new StringBuilder();
        for (int i = 0; i < figures.size(); i++) {
            style.append("--c" + (textColumns + i + 1) + ":'" + figures.get(i) + "';");
        }
        return style.toString();
    }

    static <T> List<T> first(int count, List<T> items) {
        return items.subList(0, Math.min(count, items.size()));
    }

    /** All that a user may type to mean a class. */
    static String names(NodeCoverage node) {
        String inSource = node.className().replace('$', '.');
        return String.join(
                "|",
                new LinkedHashSet<>(List.of(
                        node.title(),
                        Names.simple(node.className()),
                        inSource.substring(node.className().lastIndexOf('.') + 1),
                        inSource,
                        node.className())));
    }
}
