package dev.lagotto.report.internal.cli;

import dev.lagotto.report.internal.gate.BaselineRule;
import dev.lagotto.report.internal.gate.Gate;
import dev.lagotto.report.internal.gate.Minimum;
import dev.lagotto.report.internal.gate.Verdict;
import dev.lagotto.report.internal.input.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Fails if coverage is below a minimum, or worse than a baseline.",
        footer = "%nExample:%n  lagotto check target/lagotto --classes target/classes --min-coverage 0.9")
final class CheckCommand extends BaseCommand {
    private static final String UPDATE = "--update-baseline";

    @Parameters(paramLabel = "DIR", arity = "1..*", description = DATA)
    private List<Path> data = new ArrayList<>();

    @Mixin
    private ClassOptions classes = new ClassOptions();

    @Option(
            names = "--min-coverage",
            paramLabel = "RATIO",
            description = "The least share of all specializations that ran, such as 0.9 or 90%%.")
    private @Nullable String overall;

    @Option(names = "--min-package-coverage", paramLabel = "RATIO", description = "The same, for each package.")
    private @Nullable String perPackage;

    @Option(names = "--min-class-coverage", paramLabel = "RATIO", description = "The same, for each node class.")
    private @Nullable String perClass;

    @Option(
            names = "--min-transition-coverage",
            paramLabel = "RATIO",
            description = "The least share of all transitions that were seen.")
    private @Nullable String transitions;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Known uncovered specializations and megamorphic sites. New ones fail.")
    private @Nullable Path baseline;

    @Option(names = UPDATE, description = "Write the baseline from this run instead of comparing with it.")
    private boolean update;

    @Override
    public Integer call() {
        if (update && baseline == null) {
            throw new BadInputException(UPDATE + " needs --baseline FILE");
        }
        Gate gate = new Gate(
                Minimum.of(overall, perPackage, perClass, transitions),
                baseline == null ? null : new BaselineRule(baseline, update, UPDATE));
        Verdict verdict = gate.check(withWarnings(classes.coverage(data, List.of(), this::progress)));
        out().println(verdict.text());
        return verdict.holds() ? 0 : LagottoCommand.FALLS_SHORT;
    }
}
