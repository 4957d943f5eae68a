package dev.lagotto.report.internal.cli;

import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.input.Runs;
import dev.lagotto.report.internal.input.Wholeness;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Results go to standard output; warnings and progress go to standard error. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
abstract class BaseCommand implements Callable<Integer> {
    static final String DATA = "Folders with data files, searched in depth, or single data files. All are merged.";
    private static final Duration LONG_WORK = Duration.ofMillis(700);

    @Spec
    private CommandSpec spec;

    private final long start = System.nanoTime();

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void warn(String warning) {
        spec.commandLine().getErr().println("Warning: " + warning);
    }

    final Coverage withWarnings(Coverage coverage) {
        coverage.warnings().forEach(this::warn);
        return coverage;
    }

    /** Reads data for a command that is no report and no gate, and so takes a part of a run too. */
    final RunData read(List<Path> places) {
        RunData run = Runs.read(places);
        Wholeness.missingJvms(run).forEach(gap -> warn("This run is not whole. " + gap));
        return run;
    }

    /** Short work stays silent. */
    final void progress(String step) {
        if (System.nanoTime() - start > LONG_WORK.toNanos()) {
            spec.commandLine().getErr().println(step + "...");
        }
    }
}
