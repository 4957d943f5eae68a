package dev.lagotto.report.internal.format;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.finding.Analysis;
import dev.lagotto.report.internal.finding.Finding;
import dev.lagotto.report.internal.finding.FindingKind;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A summary that fits into a comment on a pull request. */
public final class MarkdownReport {
    private static final int ROWS = 10;
    private static final int LONGEST_CELL = 400;
    private static final Pattern MARKUP = Pattern.compile("[\\\\*_\\[\\]~$]");
    // Not every dialect honours a backslash before these.
    private static final Pattern ENTITY = Pattern.compile("[<>&|`]");
    // Forges link URLs, mentions and issue numbers even when escaped. A word joiner, which does not show, stops that.
    private static final Pattern AUTOLINK = Pattern.compile("[@#]|:(?=\\S)(?!\\d)|www(?=\\.)");

    private MarkdownReport() {}

    public static String of(Analysis analysis, String title) {
        Coverage coverage = analysis.coverage();
        StringBuilder out = new StringBuilder("## Specialization coverage of " + escape(title) + "\n\n");
        analysis.gaps()
                .forEach(gap -> out.append("> **This run is not whole.** " + escape(gap, Integer.MAX_VALUE) + "\n\n"));
        out.append("**" + coverage.specializationRatio() + "** specializations ran. ")
                .append("Transitions seen: " + coverage.transitionRatio() + ".")
                .append(coverage.note().map(note -> " " + note).orElse("") + "\n");
        table(out, "Warnings", "| Warning |\n|---|", coverage.warnings(), List::of);
        table(
                out,
                "Packages",
                "| Package | Specializations | Transitions |\n|---|--:|--:|",
                coverage.packages(),
                each -> List.of(each.title(), each.specializationRatio(), each.transitionRatio()));
        for (FindingKind kind : FindingKind.values()) {
            List<Finding> findings = analysis.findings().of(kind);
            table(
                    out,
                    kind.title + " (" + kind.amount(findings) + ")",
                    "| " + (kind.isAboutSites() ? "Site" : "Node class") + " | What | " + kind.figure
                            + " |\n|---|---|--:|",
                    findings,
                    each -> List.of(each.subject(), String.join(" ", each.details()), Numbers.count(each.figure())));
        }
        table(
                out,
                "What to test next",
                "| Node class | Gap | Input |\n|---|---|---|",
                analysis.nextTests(),
                each -> List.of(each.node().title(), each.gap(), each.input().replace("`", "")));
        return out.toString();
    }

    private static <T> void table(
            StringBuilder out, String title, String header, List<T> rows, Function<T, List<?>> cells) {
        if (rows.isEmpty()) {
            return;
        }
        out.append("\n### " + title + "\n\n" + header + "\n");
        for (T row : rows.subList(0, Math.min(ROWS, rows.size()))) {
            cells.apply(row).forEach(cell -> out.append("| " + escape(cell.toString()) + " "));
            out.append("|\n");
        }
        if (rows.size() > ROWS) {
            out.append("\nAnd " + Numbers.count(rows.size() - ROWS) + " more.\n");
        }
    }

    private static String escape(String text) {
        return escape(text, LONGEST_CELL);
    }

    private static String escape(String text, int longest) {
        String unlinked = AUTOLINK.matcher(PlainText.oneLine(text, longest)).replaceAll("$0\u2060");
        return ENTITY.matcher(MARKUP.matcher(unlinked).replaceAll("\\\\$0"))
                .replaceAll(found -> "&#" + (int) found.group().charAt(0) + ";");
    }
}
