package dev.lagotto.recorder;

import static dev.lagotto.introspection.internal.text.TextTable.Align.LEFT;
import static dev.lagotto.introspection.internal.text.TextTable.Align.RIGHT;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.io.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/** A grouped histogram as one indented table, and any histogram as CSV. */
final class HistogramText {
    private static final int MOST_UNCOUNTED = 20;

    private HistogramText() {}

    static String table(GroupTree tree, Catalog catalog) {
        TextTable table = new TextTable(LEFT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);
        String title = catalog.ofInstructions ? "Instruction" : "Specialization";
        if (tree.levels.isEmpty()) {
            table.row(title, "Count", "Share");
        } else {
            table.row(title, "Count", "Share", "Groups", "Min", "Avg", "Max");
        }
        addGroup(table, "", "all", tree, tree.total());
        return table + "\n";
    }

    static String csv(List<NodeData> nodes) {
        Csv csv = new Csv().row("node", "specialization", "instances", "executions");
        for (NodeData node : nodes) {
            for (SpecializationData each : node.specializations()) {
                Stats stats = each.stats();
                csv.row(node.id().className(), each.name(), stats.instances(), stats.executions());
            }
        }
        return csv.toString();
    }

    static String csv(GroupTree tree, Catalog catalog) {
        List<Object> header = new ArrayList<>(tree.levels);
        header.addAll(
                catalog.ofInstructions ? List.of("interpreter", "instruction") : List.of("node", "specialization"));
        header.add("executions");
        Csv csv = new Csv().row(header.toArray());
        addLeaves(csv, List.of(), tree);
        return csv.toString();
    }

    static String uncounted(List<Uncounted> classes) {
        List<Uncounted> failed =
                classes.stream().filter(type -> !type.excluded()).toList();
        StringBuilder text = new StringBuilder(classes.isEmpty() ? "" : "\nNot counted:\n");
        failed.stream()
                .limit(MOST_UNCOUNTED)
                .forEach(type ->
                        text.append(Names.printable("  " + type.generatedClass() + ": " + type.reason()) + "\n"));
        if (failed.size() > MOST_UNCOUNTED) {
            text.append("  and " + (failed.size() - MOST_UNCOUNTED) + " more\n");
        }
        int excluded = classes.size() - failed.size();
        if (excluded > 0) {
            text.append("  " + excluded + (excluded == 1 ? " class" : " classes"));
            text.append(" left out by the agent's include or exclude option\n");
        }
        return text.toString();
    }

    private static void addGroup(TextTable table, String indent, String label, GroupTree group, long above) {
        table.row(indent + Names.printable(label), Long.toString(group.total()), Numbers.share(group.total(), above));
        Map<String, LongSummaryStatistics> statistics = group.levels.isEmpty() ? Map.of() : group.statistics();
        group.counts().forEach((row, count) -> {
            List<String> cells = new ArrayList<>(List.of(
                    indent + "  " + Names.printable(row), count.toString(), Numbers.share(count, group.total())));
            LongSummaryStatistics leaves = statistics.get(row);
            if (leaves != null) {
                cells.addAll(List.of(Long.toString(leaves.getCount()), Long.toString(leaves.getMin())));
                cells.addAll(List.of(Numbers.average(leaves.getAverage()), Long.toString(leaves.getMax())));
            }
            table.row(cells.toArray(new String[0]));
        });
        group.groups()
                .forEach((name, below) ->
                        addGroup(table, indent + "  ", group.levels.get(0) + ": " + name, below, group.total()));
    }

    private static void addLeaves(Csv csv, List<Object> path, GroupTree group) {
        group.groups().forEach((name, below) -> addLeaves(csv, with(path, name), below));
        if (group.levels.isEmpty()) {
            Map<String, Map<String, Long>> rows = new TreeMap<>();
            group.rows()
                    .forEach((row, count) -> rows.computeIfAbsent(row.nodeClass(), unused -> new TreeMap<>())
                            .merge(row.name(), count, Long::sum));
            rows.forEach((type, counts) -> counts.forEach(
                    (name, count) -> csv.row(with(path, type, name, count).toArray())));
        }
    }

    private static List<Object> with(List<Object> start, Object... more) {
        List<Object> all = new ArrayList<>(start);
        all.addAll(List.of(more));
        return all;
    }
}
