package dev.lagotto.report.internal.cli;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.Inputs;
import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.Choice;
import dev.lagotto.report.internal.input.NodeClasses;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that select node classes. Each that selects nothing is refused. */
final class ClassOptions {
    static final String SEPARATOR = "${sys:path.separator}";

    @Option(
            names = "--classes",
            required = true,
            paramLabel = "PATH",
            split = SEPARATOR,
            description = "Folders and jars with the node classes.")
    List<Path> classes = new ArrayList<>();

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "Dependencies that hold superclasses of the node classes. Their own nodes do not count.")
    private List<String> classPaths = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "PATTERN[:PATTERN...]",
            description = "Take only these node classes, such as 'com.acme.nodes.*'.")
    private List<String> includes = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "PATTERN[:PATTERN...]",
            description = "Leave out these node classes, such as '*Debug*'.")
    private List<String> excludes = new ArrayList<>();

    NodeClasses read(Consumer<String> progress) {
        NodeClasses nodes = NodeClasses.read(classes, classPath(), includes(), excludes(), progress);
        requireAllUsed(nodes.choice());
        return nodes;
    }

    Coverage coverage(List<Path> data, List<Path> sources, Consumer<String> progress) {
        return new Inputs(data, classes, classPath(), includes(), excludes()).read(progress, choice -> {
            requireAllUsed(choice);
            choice.requireSourcesIn(sources);
        });
    }

    private void requireAllUsed(Choice choice) {
        choice.requireNodesIn(classes);
        choice.requireMatches("--include", includes());
        choice.requireMatches("--exclude", excludes());
    }

    /** Build tools list folders that they never made, and Java skips those too. So one entry that exists will do. */
    private List<Path> classPath() {
        Predicate<String> exists = entry -> !entry.isEmpty() && new File(entry).exists();
        return parts("--class-path", classPaths, File.pathSeparator, exists, "names no file or folder that exists")
                .stream()
                .map(Path::of)
                .toList();
    }

    private List<String> includes() {
        return patterns("--include", includes);
    }

    private List<String> excludes() {
        return patterns("--exclude", excludes);
    }

    private static List<String> patterns(String option, List<String> values) {
        return parts(option, values, "[:,]", pattern -> !pattern.isBlank(), "holds no pattern").stream()
                .map(String::strip)
                .toList();
    }

    private static List<String> parts(
            String option, List<String> values, String separator, Predicate<String> counts, String ifNone) {
        List<String> all = new ArrayList<>();
        for (String value : values) {
            if (!all.addAll(Stream.of(value.split(separator)).filter(counts).toList())) {
                throw new BadInputException(option + " '" + value + "' " + ifNone + "; correct or remove it");
            }
        }
        return all;
    }
}
