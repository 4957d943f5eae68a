package dev.lagotto.report.internal.cli;

import dev.lagotto.report.internal.format.RunDiff;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Compares two runs: what ran, which transitions were seen, what went megamorphic.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DiffCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "BEFORE", description = "The folder or data file of the earlier run.")
    private Path before;

    @Parameters(index = "1", paramLabel = "AFTER", description = "That of the later run.")
    private Path after;

    @Override
    public Integer call() {
        out().println(RunDiff.of(read(List.of(before)), read(List.of(after))));
        return 0;
    }
}
