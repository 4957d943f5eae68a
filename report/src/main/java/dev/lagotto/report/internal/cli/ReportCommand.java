package dev.lagotto.report.internal.cli;

import dev.lagotto.report.internal.Reports;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.GuestFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Prints a summary of specialization coverage, and writes the reports that you name.",
        footer =
                "%nExample:%n  lagotto report target/lagotto --classes target/classes --sources src/main/java --html out")
final class ReportCommand extends BaseCommand {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = DATA)
    private List<Path> data = new ArrayList<>();

    @Mixin
    private ClassOptions classes = new ClassOptions();

    @Option(
            names = "--sources",
            paramLabel = "PATH",
            split = ClassOptions.SEPARATOR,
            description = "Folders and jars with Java sources, for the HTML report.")
    private List<Path> sources = new ArrayList<>();

    @Option(
            names = "--guest-sources",
            paramLabel = "PATH",
            split = ClassOptions.SEPARATOR,
            description = "Files and folders with the guest programs that are not in the working folder.")
    private List<Path> guestSources = new ArrayList<>();

    @Option(names = "--html", paramLabel = "OUT", description = "The folder for the HTML report.")
    private @Nullable Path html;

    @Option(names = "--xml", paramLabel = "FILE", description = "XML in JaCoCo's format, for CI services.")
    private @Nullable Path xml;

    @Option(names = "--csv", paramLabel = "FILE", description = "CSV with one row for each specialization.")
    private @Nullable Path csv;

    @Option(names = "--markdown", paramLabel = "FILE", description = "A summary for a pull request.")
    private @Nullable Path markdown;

    @Option(names = "--title", paramLabel = "TEXT", description = "The title of the reports.")
    private String title = "Truffle nodes";

    @Override
    public Integer call() {
        requireSeparateFiles();
        Coverage coverage = withWarnings(classes.coverage(data, sources, this::progress));
        GuestFiles.requireSomeRan(guestSources, coverage.run());
        out().println(new Reports(title, sources, List.of(Path.of("")), guestSources, html, xml, csv, markdown)
                .write(coverage, this::progress));
        return 0;
    }

    /** A device or a pipe takes one report after the other. */
    private void requireSeparateFiles() {
        Set<Path> files = new HashSet<>();
        Stream.of(xml, csv, markdown)
                .filter(file -> file != null && (Files.notExists(file) || Files.isRegularFile(file)))
                .forEach(file -> {
                    if (!files.add(file.toAbsolutePath().normalize())) {
                        throw new BadInputException("two reports would go to " + file + "; give each its own file");
                    }
                });
    }
}
