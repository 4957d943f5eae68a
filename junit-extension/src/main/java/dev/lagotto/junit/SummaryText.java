package dev.lagotto.junit;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The text of a summary: a table for each node class, then a line for each test. */
final class SummaryText {
    private final Map<String, Map<String, int[]>> classes = new TreeMap<>();
    private final List<String> tests = new ArrayList<>();
    private int failures;

    void add(String test, boolean failed, List<NodeResult> outcomes) {
        failures += failed ? 1 : 0;
        StringBuilder text = new StringBuilder(oneLine(test)).append(failed ? "  FAILED\n" : "\n");
        for (NodeResult outcome : outcomes) {
            text.append("  ")
                    .append(outcome.node())
                    .append(": ")
                    .append(oneLine(outcome.changes()))
                    .append('\n');
            if (outcome.note() == null) {
                count(outcome);
            }
        }
        tests.add(text.toString());
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ').replace('\r', ' ');
    }

    private void count(NodeResult outcome) {
        Map<String, int[]> rows = classes.get(outcome.nodeClass());
        if (rows == null) {
            rows = new LinkedHashMap<>();
            classes.put(outcome.nodeClass(), rows);
        }
        for (String name : outcome.declared()) {
            int[] row = rows.get(name);
            if (row == null) {
                row = new int[3];
                rows.put(name, row);
            }
            row[0] += outcome.activated().contains(name) ? 1 : 0;
            row[1] += outcome.replaced().contains(name) ? 1 : 0;
            row[2] += outcome.rewritten().contains(name) ? 1 : 0;
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Lagotto summary: " + Numbers.count(tests.size(), "test") + ", "
                + Numbers.count(failures) + " failed\n");
        if (!classes.isEmpty()) {
            text.append("\nHow many nodes under test ended with each specialization active, replaced or rewritten:\n");
        }
        for (Map.Entry<String, Map<String, int[]>> nodeClass : classes.entrySet()) {
            TextTable table = new TextTable(Align.LEFT, Align.RIGHT, Align.RIGHT, Align.RIGHT);
            table.row(nodeClass.getKey(), "active", "replaced", "rewritten");
            for (Map.Entry<String, int[]> row : nodeClass.getValue().entrySet()) {
                int[] counts = row.getValue();
                table.row(
                        "  " + row.getKey(),
                        Integer.toString(counts[0]),
                        Integer.toString(counts[1]),
                        Integer.toString(counts[2]));
            }
            text.append('\n').append(String.join("\n", table.lines())).append('\n');
        }
        // Parallel tests end in any order.
        Collections.sort(tests);
        return text.append('\n').append(String.join("", tests)).toString();
    }
}
