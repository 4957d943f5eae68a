package dev.lagotto.report.internal.format;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.FindingKind;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A summary that fits into a comment on a pull request. */
public final class MarkdownReport {
    private static final int ROWS = 10;
    private static final Pattern MARKUP = Pattern.compile("[\\\\*_\\[\\]~$]");
    // Not every dialect honours a backslash before these.
    private static final Pattern ENTITY = Pattern.compile("[<>&|`]");
    // Forges link URLs, mentions and issue numbers even when escaped. A word joiner, which does not show, stops that.
    private static final Pattern AUTOLINK = Pattern.compile("[@#]|:(?=\\S)(?!\\d)|www(?=\\.)");

    private MarkdownReport() {}

    public static String of(Coverage coverage, String title) {
        StringBuilder out = new StringBuilder("## Specialization coverage of " + escape(title) + "\n\n")
                .append("**" + coverage.specializationRatio() + "** specializations ran. ")
                .append("Transitions seen: " + coverage.transitionRatio() + ".\n");
        table(out, "Warnings", "| Warning |\n|---|", coverage.warnings(), List::of);
        table(
                out,
                "Packages",
                "| Package | Specializations | Transitions |\n|---|--:|--:|",
                coverage.packages(),
                each -> List.of(each.title(), each.specializationRatio(), each.transitionRatio()));
        for (FindingKind kind : FindingKind.values()) {
            table(
                    out,
                    kind.title,
                    "| Node | What | Executions |\n|---|---|--:|",
                    kind.ranked(coverage.nodes()),
                    finding -> List.of(
                            finding.node().title(),
                            finding.detail() + (finding.guestText().isEmpty() ? "" : ": " + finding.guestText()),
                            Numbers.count(finding.executions())));
        }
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
        String unlinked = AUTOLINK.matcher(PlainText.oneLine(text, 240)).replaceAll("$0\u2060");
        return ENTITY.matcher(MARKUP.matcher(unlinked).replaceAll("\\\\$0"))
                .replaceAll(found -> "&#" + (int) found.group().charAt(0) + ";");
    }
}
