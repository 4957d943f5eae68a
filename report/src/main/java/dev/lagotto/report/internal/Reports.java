package dev.lagotto.report.internal;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.finding.Analysis;
import dev.lagotto.report.internal.format.CsvReport;
import dev.lagotto.report.internal.format.MarkdownReport;
import dev.lagotto.report.internal.format.OutputFile;
import dev.lagotto.report.internal.format.TextReport;
import dev.lagotto.report.internal.format.XmlReport;
import dev.lagotto.report.internal.html.HtmlReport;
import dev.lagotto.report.internal.site.GuestSources;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The reports that a user asked for, each with the place to write it.
 *
 * @param sources of the Java classes
 * @param workingFolders what the names of guest sources are relative to
 * @param guestSources the files and folders in which to search for guest sources too
 */
public record Reports(
        String title,
        List<Path> sources,
        List<Path> workingFolders,
        List<Path> guestSources,
        @Nullable Path html,
        @Nullable Path xml,
        @Nullable Path csv,
        @Nullable Path markdown) {

    /** Writes them, and returns the summary for the console. */
    public String write(Coverage coverage, Consumer<String> progress) {
        Analysis analysis = Analysis.of(coverage, new GuestSources(workingFolders, guestSources));
        String summary = TextReport.of(analysis);
        if (html != null) {
            summary += "\n\n" + HtmlReport.write(analysis, title, sources, html, progress);
        }
        if (xml != null) {
            OutputFile.write(xml, XmlReport.of(analysis, title));
        }
        if (csv != null) {
            OutputFile.write(csv, CsvReport.of(coverage));
        }
        if (markdown != null) {
            OutputFile.write(markdown, MarkdownReport.of(analysis, title));
        }
        return summary;
    }
}
