package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.SpecializationStatistics;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the fixtures with Truffle's statistics flag, and lets both count the same run. */
class TruffleStatisticsIT {
    private static final Pattern ROW = Pattern.compile(
            "\\|( +)(\\S.*?) +(\\d+) \\(\\S+\\) +(\\d+) \\(\\S+\\) +Min= *(\\d+) Avg=.*Max= *(\\d+) .*");

    private static final Pattern REPEATS_A_NAME = Pattern.compile("\\b(doCached|doAny|doNumber|doExact), \\1\\b");

    @TempDir
    Path classes;

    @Test
    void bothAgreeRowForRow() throws Exception {
        int compared = 0;
        try (FixtureLoader loader = FixtureLoader.compiled(classes, "GenerateSpecializationStatistics")) {
            for (Class<? extends WitnessNode> type : Fixtures.witnessClasses()) {
                SpecializationStatistics truffle = SpecializationStatistics.create();
                SpecializationStatistics previous = truffle.enter();
                List<Object> kept = new ArrayList<>();
                try (Recording recording = Recording.start()) {
                    kept.addAll(run(loader, type));
                    List<String> ours = rows(recording.histogram().only(type));
                    List<String> theirs = rows(truffle, type);
                    if (theirs.stream().anyMatch(REPEATS_A_NAME.asPredicate())) {
                        // Truffle shows each part of an unrolled cache, and a library past its limit, as a method.
                        assertThat(executions(ours)).as(type.getName()).isEqualTo(executions(theirs));
                    } else {
                        assertThat(ours).as(type.getName()).containsExactlyInAnyOrderElementsOf(theirs);
                        compared += ours.size();
                    }
                } finally {
                    Reference.reachabilityFence(kept);
                    truffle.leave(previous);
                }
            }
        }
        assertThat(compared).isGreaterThan(400);
    }

    private static List<Object> run(FixtureLoader loader, Class<? extends WitnessNode> type) throws Exception {
        Object key = loader.loadClass(Key.class.getName())
                .getConstructor(String.class)
                .newInstance("k");
        List<Object> values = List.of(0, 1, 2, 3, 4, -1, 1L, 0.5, "", "a", true, key);
        Random random = new Random(1);
        List<Object> nodes = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            var node = loader.create(type);
            random.ints(1 + 2L * i, 0, values.size()).forEach(pick -> node.execute(values.get(pick)));
            nodes.add(node);
        }
        return nodes;
    }

    /** Ours, labelled as Truffle labels them. */
    private static List<String> rows(Histogram histogram) {
        List<String> rows = new ArrayList<>();
        for (NodeData node : histogram.nodes()) {
            rows.add(row("total", node.total()));
            for (SpecializationData each : node.specializations()) {
                String split = each.byArguments().size() == 1
                        ? " " + each.byArguments().keySet().iterator().next()
                        : "";
                rows.add(row(each.name() + split, each.stats()));
                if (each.byArguments().size() > 1) {
                    each.byArguments().forEach((types, stats) -> rows.add(row(types, stats)));
                }
            }
            node.combinations().forEach((combination, usage) -> {
                rows.add(row(combination, usage.total()));
                if (usage.bySpecialization().size() > 1) {
                    usage.bySpecialization().forEach((name, stats) -> rows.add(row(name, stats)));
                }
            });
        }
        return rows;
    }

    private static List<String> rows(SpecializationStatistics statistics, Class<?> type) {
        StringWriter text = new StringWriter();
        statistics.printHistogram(new PrintWriter(text));
        List<String> rows = new ArrayList<>();
        boolean wanted = false;
        for (String line : text.toString().lines().toList()) {
            Matcher row = ROW.matcher(line);
            if (row.matches()) {
                boolean head = row.group(1).length() == 1;
                wanted = head ? row.group(2).equals(type.getSimpleName() + "Gen") : wanted;
                if (wanted) {
                    rows.add(String.join(
                            " ",
                            head ? "total" : row.group(2),
                            row.group(3),
                            row.group(4),
                            row.group(5),
                            row.group(6)));
                }
            }
        }
        return rows;
    }

    /** The executions of all rows, summed by the first word of their label. Combinations are left out. */
    private static Map<String, Long> executions(List<String> rows) {
        return rows.stream()
                .takeWhile(row -> !row.startsWith("["))
                .filter(row -> !row.startsWith("<"))
                .map(row -> row.split(" ", -1))
                .collect(
                        Collectors.toMap(cells -> cells[0], cells -> Long.valueOf(cells[cells.length - 3]), Long::sum));
    }

    private static String row(Object label, Stats stats) {
        return label.toString().replaceAll("\\(.*?\\)", "") + " " + stats.instances() + " " + stats.executions() + " "
                + stats.min() + " " + stats.max();
    }
}
