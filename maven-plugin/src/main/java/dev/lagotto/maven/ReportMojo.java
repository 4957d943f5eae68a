package dev.lagotto.maven;

import dev.lagotto.report.internal.Reports;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.input.NothingFoundException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the specialization coverage of a module as HTML, XML, CSV and Markdown, and logs a summary. */
@Mojo(
        name = "report",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class ReportMojo extends CoverageMojo {
    /** The folder of the reports: {@code lagotto} or {@code lagotto-aggregate} in the site folder, unless set. */
    @Parameter(property = "lagotto.outputDirectory")
    private File outputDirectory;

    /** The title of the reports. */
    @Parameter(defaultValue = "${project.name}")
    private String title;

    /** Files and folders with the guest programs that are not in a module's folder. */
    @Parameter(property = "lagotto.guestSources")
    private List<File> guestSources = List.of();

    /** Prints the summary to standard output instead of the log, so that it shows under {@code mvn -q}. */
    @Parameter(property = "lagotto.forceStdout")
    private boolean forceStdout;

    String defaultFolder() {
        return "lagotto";
    }

    @Override
    void run() {
        if (isParentOnly()) {
            return;
        }
        try {
            write(coverage());
        } catch (NothingFoundException e) {
            getLog().warn("No report: " + e.getMessage());
        }
    }

    private void write(Coverage coverage) {
        Path out = outputDirectory != null
                ? outputDirectory.toPath()
                : Path.of(project.getModel().getReporting().getOutputDirectory(), defaultFolder());
        List<Path> sources =
                existing(module -> module.getCompileSourceRoots().stream().map(Path::of));
        new Reports(
                        title,
                        sources,
                        existing(module -> Stream.of(module.getBasedir().toPath())),
                        guestSources.stream().map(File::toPath).toList(),
                        out,
                        out.resolve("lagotto.xml"),
                        out.resolve("lagotto.csv"),
                        out.resolve("lagotto.md"))
                .write(coverage, getLog()::debug)
                .lines()
                .forEach(forceStdout ? System.out::println : getLog()::info);
    }
}
