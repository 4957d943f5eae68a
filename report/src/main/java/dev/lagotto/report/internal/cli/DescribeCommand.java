package dev.lagotto.report.internal.cli;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.format.Description;
import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.NodeClasses;
import dev.lagotto.report.internal.input.Runs;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "describe",
        description = "Prints what a node class declares. It needs no data, and loads no class.",
        footer = "%nExample:%n  lagotto describe AddNode --classes target/classes")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DescribeCommand extends BaseCommand {
    @Parameters(paramLabel = "CLASS", description = "The name of the node class, with or without its package.")
    private String name;

    @Mixin
    private ClassOptions classes = new ClassOptions();

    @Override
    public Integer call() {
        NodeClasses known = classes.read(this::progress);
        known.unreadable().forEach((type, reason) -> {
            if (isMeant(type)) {
                throw new BadInputException("cannot read " + type + ": " + reason);
            }
        });
        List<String> descriptions = known.all().stream()
                .filter(type -> isMeant(type.id().className()))
                .map(type -> Description.of(NodeCoverage.of(type, null)))
                .toList();
        if (descriptions.isEmpty()) {
            List<String> names = known.all().stream()
                    .map(type -> type.declaration().simpleName())
                    .distinct()
                    .toList();
            throw new BadInputException("no node class " + name + " in " + Runs.names(classes.classes) + "; "
                    + Names.suggestion(Names.simple(name), names));
        }
        out().println(String.join("\n\n", descriptions));
        return 0;
    }

    private boolean isMeant(String className) {
        return ("." + className.replace('$', '.')).endsWith("." + name.replace('$', '.'));
    }
}
