package dev.lagotto.report.internal.cli;

import dev.lagotto.recorder.Grouping;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.input.NothingFoundException;
import dev.lagotto.report.internal.input.Runs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "histogram", description = "Prints how often each specialization ran.")
final class HistogramCommand extends BaseCommand {
    enum Format {
        TEXT,
        CSV
    }

    enum Key {
        NODE,
        ROOT,
        SOURCE,
        THREAD,
        TEST;

        Grouping grouping() {
            return switch (this) {
                case NODE -> Grouping.NODE_CLASS;
                case ROOT -> Grouping.ROOT;
                case SOURCE -> Grouping.SOURCE;
                case THREAD -> Grouping.THREAD;
                case TEST -> Grouping.TEST;
            };
        }
    }

    @Parameters(paramLabel = "DIR", arity = "1..*", description = DATA)
    private List<Path> data = new ArrayList<>();

    @Option(names = "--format", paramLabel = "text|csv", description = "The default is text.")
    private Format format = Format.TEXT;

    @Option(
            names = "--group-by",
            paramLabel = "KEY",
            split = ",",
            description = "Group by a chain of: node, root, source, thread, test.")
    private List<Key> keys = new ArrayList<>();

    @Option(names = "--instructions", description = "Count Bytecode DSL instructions instead of specializations.")
    private boolean instructions;

    @Override
    public Integer call() {
        RunData run = read(data);
        Histogram histogram = instructions ? Histogram.ofInstructions(run) : Histogram.of(run);
        if (histogram.isEmpty()) {
            throw new NothingFoundException("the data in " + Runs.names(data) + " holds no "
                    + (instructions ? "instruction" : "specialization") + " counts");
        }
        if (!keys.isEmpty()) {
            histogram = histogram.groupBy(keys.stream().map(Key::grouping).toArray(Grouping[]::new));
        }
        if (format == Format.CSV) {
            run.uncounted().stream()
                    .filter(gap -> !gap.excluded())
                    .forEach(gap -> warn(gap.generatedClass() + " was not counted: " + gap.reason()));
            out().print(histogram.toCsv());
        } else {
            out().println(histogram.toString().stripTrailing());
        }
        out().flush();
        return 0;
    }
}
