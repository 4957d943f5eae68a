package dev.lagotto.report.internal.format;

import static dev.lagotto.introspection.internal.text.TextTable.Align.LEFT;
import static dev.lagotto.introspection.internal.text.TextTable.Align.RIGHT;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.PackageCoverage;
import dev.lagotto.report.internal.finding.Analysis;
import dev.lagotto.report.internal.finding.Finding;
import dev.lagotto.report.internal.finding.FindingKind;
import dev.lagotto.report.internal.next.NextTest;
import dev.lagotto.report.internal.site.GuestSite;
import dev.lagotto.report.internal.site.GuestText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** The summary for the console: about one screen, however large the language. */
public final class TextReport {
    private static final int PACKAGES = 10;
    private static final int ROWS = 3;
    private static final int DETAILS = 2;

    /** A finding this many times smaller than the first of its kind is left to the other reports. */
    private static final int NEGLIGIBLE = 100;

    private static final int LONGEST_SUBJECT = 100;

    private TextReport() {}

    public static String of(Analysis analysis) {
        Coverage coverage = analysis.coverage();
        List<String> lines = new ArrayList<>();
        if (!analysis.gaps().isEmpty()) {
            lines.add("This run is not whole");
            analysis.gaps().forEach(gap -> lines.add("  " + PlainText.oneLine(gap)));
            lines.add("");
        }
        lines.add("Specialization coverage");
        add(
                lines,
                new TextTable(LEFT, LEFT)
                        .row("Specializations", coverage.specializationRatio().toString())
                        .row("Transitions", coverage.transitionRatio().toString())
                        .row("Node classes", coverage.nodeRatio().toString()));
        coverage.note().ifPresent(note -> lines.add("  " + note));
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
        boolean marked = false;
        for (FindingKind kind : EnumSet.complementOf(EnumSet.of(FindingKind.NEVER_RAN))) {
            List<Finding> findings = analysis.findings().of(kind);
            TextTable table = new TextTable(RIGHT, LEFT);
            List<Finding> shown = first(findings).stream()
                    .filter(each -> each.figure() >= findings.get(0).figure() / NEGLIGIBLE)
                    .toList();
            for (Finding finding : shown) {
                table.row(Numbers.count(finding.figure()), PlainText.oneLine(finding.subject(), LONGEST_SUBJECT));
                GuestSite site = finding.site();
                // One picture is enough for a summary.
                if (!marked && site != null && analysis.sites().textAround(site) instanceof GuestText.Whole whole) {
                    MarkedSource.of(site, whole.characters()).forEach(line -> table.row("", line));
                    marked = true;
                }
                finding.details().stream().limit(DETAILS).forEach(detail -> table.row("", PlainText.oneLine(detail)));
            }
            if (!findings.isEmpty()) {
                String order = kind == FindingKind.UNCACHED ? "" : ", by " + kind.figure.toLowerCase(Locale.ROOT);
                lines.add(heading(kind.title + order, shown.size(), findings.size()));
                add(lines, table);
            }
        }
        addNextTests(lines, analysis.nextTests());
        return String.join("\n", lines);
    }

    private static void addNextTests(List<String> lines, List<NextTest> tests) {
        if (!tests.isEmpty()) {
            TextTable table = new TextTable(LEFT, LEFT);
            first(tests)
                    .forEach(test -> table.row(test.node().title(), PlainText.oneLine(test.gap(), LONGEST_SUBJECT)));
            lines.add(heading("What to test next", ROWS, tests.size()));
            add(lines, table);
        }
    }

    private static <T> List<T> first(List<T> rows) {
        return rows.subList(0, Math.min(ROWS, rows.size()));
    }

    static String heading(String title, int limit, int all) {
        return "\n" + title + (all > limit ? " (" + limit + " of " + Numbers.count(all) + ")" : "");
    }

    static void add(List<String> lines, TextTable table) {
        table.lines().forEach(line -> lines.add("  " + line));
    }
}
