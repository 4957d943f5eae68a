package dev.lagotto.report.internal.format;

import static dev.lagotto.introspection.internal.text.TextTable.Align.LEFT;
import static dev.lagotto.introspection.internal.text.TextTable.Align.RIGHT;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.Finding;
import dev.lagotto.report.internal.coverage.FindingKind;
import dev.lagotto.report.internal.coverage.PackageCoverage;
import java.util.ArrayList;
import java.util.List;

/** The summary for the console: about one screen, however large the language. */
public final class TextReport {
    private static final int PACKAGES = 10;
    private static final int FINDINGS = 3;

    private TextReport() {}

    public static String of(Coverage coverage) {
        List<String> lines = new ArrayList<>(List.of("Specialization coverage"));
        add(
                lines,
                new TextTable(LEFT, LEFT)
                        .row("Specializations", coverage.specializationRatio().toString())
                        .row("Transitions", coverage.transitionRatio().toString())
                        .row("Node classes", coverage.nodeRatio().toString()));
        List<PackageCoverage> packages = coverage.packages();
        if (packages.size() > 1) {
            TextTable table = new TextTable(LEFT, LEFT);
            packages.stream()
                    .limit(PACKAGES)
                    .forEach(each ->
                            table.row(each.title(), each.specializationRatio().toString()));
            lines.add(heading("Packages, most missed first", PACKAGES, packages.size()));
            add(lines, table);
        }
        for (FindingKind kind : FindingKind.values()) {
            List<Finding> findings = kind.ranked(coverage.nodes());
            TextTable table = new TextTable(RIGHT, LEFT, LEFT);
            for (Finding finding : findings.subList(0, Math.min(FINDINGS, findings.size()))) {
                String guest = finding.guestText().isEmpty() ? "" : ": " + finding.guestText();
                table.row(
                        Numbers.count(finding.executions()),
                        finding.node().title(),
                        PlainText.oneLine(finding.detail() + guest, 90));
            }
            if (!findings.isEmpty()) {
                lines.add(heading(kind.title + ", by executions", FINDINGS, findings.size()));
                add(lines, table);
            }
        }
        return String.join("\n", lines);
    }

    static String heading(String title, int limit, int all) {
        return "\n" + title + (all > limit ? " (" + limit + " of " + all + ")" : "");
    }

    static void add(List<String> lines, TextTable table) {
        table.lines().forEach(line -> lines.add("  " + line));
    }
}
