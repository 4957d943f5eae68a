package dev.lagotto.recorder.internal.text;

import static dev.lagotto.introspection.internal.text.TextTable.Align.LEFT;
import static dev.lagotto.introspection.internal.text.TextTable.Align.RIGHT;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The specialization histogram as text: for each node class its specializations, then their combinations. */
public final class SpecializationTables {
    private final TextTable table = new TextTable(LEFT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, LEFT);

    private SpecializationTables() {}

    /** The blocks in the given order. Their shares are of {@code all}; every other row's is of the row above it. */
    public static String of(List<NodeData> nodes, Stats all, ClassLabels labels) {
        return nodes.stream()
                .map(node -> new SpecializationTables().block(node, all, labels))
                .collect(Collectors.joining("\n"));
    }

    private String block(NodeData node, Stats all, ClassLabels labels) {
        long uncached = node.uncachedExecutions();
        table.row("Name", "Instances", "", "Executions", "", "Min", "Avg", "Max", "MaxNode");
        row(labels.of(node.id()) + (uncached > 0 ? " (" + uncached + " UNCACHED)" : ""), node.total(), all);
        for (SpecializationData specialization : node.specializations()) {
            specialization(specialization, node.total());
        }
        table.line("  Combinations");
        for (var combination : busiestFirst(node.combinations(), Usage::total)) {
            Usage usage = combination.getValue();
            row("  " + combination.getKey(), usage.total(), node.total());
            if (usage.bySpecialization().size() > 1) {
                usage.bySpecialization().forEach((name, stats) -> row("    " + name, stats, usage.total()));
            }
        }
        return table + "\n";
    }

    private void specialization(SpecializationData data, Stats ofClass) {
        var split = busiestFirst(data.byArguments(), stats -> stats);
        String only = split.size() == 1 ? " " + split.get(0).getKey() : "";
        long rewrites = data.rewrites();
        String note = rewrites == 0 ? "" : " (" + rewrites + (rewrites == 1 ? " rewrite)" : " rewrites)");
        row("  " + data.name() + only + note, data.stats(), ofClass);
        if (split.size() > 1) {
            split.forEach(row -> row("    " + row.getKey(), row.getValue(), data.stats()));
        }
    }

    private void row(String label, Stats stats, Stats whole) {
        table.row(
                label,
                Long.toString(stats.instances()),
                Numbers.share(stats.instances(), whole.instances()),
                Long.toString(stats.executions()),
                Numbers.share(stats.executions(), whole.executions()),
                Long.toString(stats.min()),
                Numbers.average(stats.average()),
                Long.toString(stats.max()),
                stats.instances() == 0 ? "-" : Names.printable(stats.maxNode().toString()));
    }

    private static <K, V> List<Map.Entry<K, V>> busiestFirst(Map<K, V> rows, Function<V, Stats> stats) {
        Comparator<Map.Entry<K, V>> byCount =
                Comparator.comparingLong(row -> -stats.apply(row.getValue()).executions());
        return rows.entrySet().stream()
                .sorted(byCount.thenComparing(row -> row.getKey().toString()))
                .toList();
    }
}
