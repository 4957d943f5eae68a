package dev.lagotto.report.internal.html;

import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.format.PlainText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Which test reached which specialization of the reported classes, seen from both sides. The tests' side is written as
 * short lines that {@code tests.js} turns into rows.
 */
final class Tests {
    static final String OUTSIDE = "(outside tests)";
    static final int WITHOUT_SCRIPT = 200;

    record Test(String name, boolean failed, Uses uses) {}

    /**
     * What a test did. Tests that did the same share one.
     *
     * @param figures its executions, and how many specializations it ran, activated and replaced
     */
    record Uses(int line, List<Long> figures) {}

    /** Those that failed come first. */
    final List<Test> all = new ArrayList<>();

    private final List<Reach> reaches = new ArrayList<>();
    private final IdentityHashMap<SpecializationCoverage, Reach> bySpecialization = new IdentityHashMap<>();
    private final Map<SpecializationId, Integer> indexes = new HashMap<>();
    private final Map<String, Uses> usesByLine = new LinkedHashMap<>();

    Tests(Coverage coverage) {
        for (NodeCoverage node : coverage.nodes()) {
            node.specializations().forEach(each -> index(node, each));
        }
        coverage.run().tests().values().stream()
                .sorted(Comparator.comparing((TestData test) -> !test.failed()).thenComparing(TestData::name))
                .forEach(this::add);
        SortedMap<Integer, TestUse> outside = new TreeMap<>();
        for (int i = 0; i < reaches.size(); i++) {
            if (reaches.get(i).outside() > 0) {
                outside.put(i, new TestUse(reaches.get(i).outside(), 0, 0));
            }
        }
        if (!all.isEmpty() && !outside.isEmpty()) {
            all.add(0, new Test(OUTSIDE, false, shared(outside)));
        }
    }

    private void index(NodeCoverage node, SpecializationCoverage specialization) {
        Reach reach = new Reach(node, specialization);
        bySpecialization.put(specialization, reach);
        if (!specialization.methods().isEmpty()) {
            // A boxing overload and its specialization make one row.
            specialization
                    .methods()
                    .forEach(method ->
                            indexes.put(new SpecializationId(node.type().id(), method.name()), reaches.size()));
            reaches.add(reach);
        }
    }

    private void add(TestData test) {
        String name = PlainText.oneLine(test.name());
        SortedMap<Integer, TestUse> uses = new TreeMap<>();
        test.specializations().forEach((id, use) -> {
            Integer index = indexes.get(id);
            if (index != null) {
                uses.merge(index, use, TestUse::plus);
            }
        });
        uses.forEach((index, use) -> reaches.get(index).add(name, use.executions()));
        all.add(new Test(name, test.failed(), shared(uses)));
    }

    private Uses shared(SortedMap<Integer, TestUse> uses) {
        StringBuilder line = new StringBuilder();
        uses.forEach((index, use) -> {
            line.append(digits(index)).append(':').append(digits(use.executions()));
            if (use.activations() + use.replacements() > 0) {
                line.append(':').append(digits(use.activations())).append(':').append(digits(use.replacements()));
            }
            line.append(' ');
        });
        return usesByLine.computeIfAbsent(line.toString(), key -> new Uses(usesByLine.size(), figures(uses)));
    }

    private static List<Long> figures(Map<Integer, TestUse> uses) {
        long executions = 0;
        long ran = 0;
        long activated = 0;
        long replaced = 0;
        for (TestUse use : uses.values()) {
            executions += use.executions();
            ran += Long.signum(use.executions());
            activated += Long.signum(use.activations());
            replaced += Long.signum(use.replacements());
        }
        return List.of(executions, ran, activated, replaced);
    }

    private static String digits(long number) {
        return Long.toString(number, Character.MAX_RADIX);
    }

    Reach reaching(SpecializationCoverage specialization) {
        return Objects.requireNonNull(bySpecialization.get(specialization));
    }

    /** Node class, specialization and link. */
    String specializationLines(Pages pages) {
        StringBuilder lines = new StringBuilder();
        for (Reach each : reaches) {
            String link = pages.of(each.node) + "#" + each.specialization.anchor();
            lines.append(String.join("\t", each.node.title(), each.specialization.label(), link));
            lines.append('\n');
        }
        return lines.toString();
    }

    /** For each use: the line of its specialization, executions, and activations and replacements if there are any. */
    String useLines() {
        return String.join("\n", usesByLine.keySet()) + "\n";
    }

    /** Name, a mark if it failed, the line of its uses, and their figures. */
    String testLines() {
        StringBuilder lines = new StringBuilder();
        for (Test test : all) {
            lines.append(test.name).append(test.failed ? "\tfailed\t" : "\t\t").append(test.uses.line);
            test.uses.figures.forEach(figure -> lines.append('\t').append(figure));
            lines.append('\n');
        }
        return lines.toString();
    }
}
