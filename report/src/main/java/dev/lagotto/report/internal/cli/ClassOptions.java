package dev.lagotto.report.internal.cli;

import dev.lagotto.report.internal.coverage.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that select node classes. */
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
            split = SEPARATOR,
            description = "Dependencies that hold superclasses of the node classes. Their own nodes do not count.")
    private List<Path> classPath = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "PATTERN",
            split = "[:,]",
            splitSynopsisLabel = ":",
            description = "Take only these node classes, such as 'com.acme.nodes.*'.")
    List<String> includes = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "PATTERN",
            split = "[:,]",
            splitSynopsisLabel = ":",
            description = "Leave out these node classes, such as '*Debug*'.")
    List<String> excludes = new ArrayList<>();

    /** Build tools list folders that they never made, and Java skips those too. */
    List<Path> classPath() {
        return classPath.stream().filter(Files::exists).toList();
    }

    Inputs with(List<Path> data) {
        return new Inputs(data, classes, classPath(), includes, excludes);
    }
}
