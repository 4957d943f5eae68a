package dev.lagotto.report.internal;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.format.CsvReport;
import dev.lagotto.report.internal.format.MarkdownReport;
import dev.lagotto.report.internal.format.OutputFile;
import dev.lagotto.report.internal.format.TextReport;
import dev.lagotto.report.internal.format.XmlReport;
import dev.lagotto.report.internal.html.HtmlReport;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The reports that a user asked for, each with the place to write it. */
public record Reports(
        String title,
        List<Path> sources,
        @Nullable Path html,
        @Nullable Path xml,
        @Nullable Path csv,
        @Nullable Path markdown) {

    /** Writes them, and returns the summary for the console. */
    public String write(Coverage coverage, Consumer<String> progress) {
        String summary = TextReport.of(coverage);
        if (html != null) {
            summary += "\n\n" + HtmlReport.write(coverage, title, sources, html, progress);
        }
        if (xml != null) {
            OutputFile.write(xml, XmlReport.of(coverage, title));
        }
        if (csv != null) {
            OutputFile.write(csv, CsvReport.of(coverage));
        }
        if (markdown != null) {
            OutputFile.write(markdown, MarkdownReport.of(coverage, title));
        }
        return summary;
    }
}
