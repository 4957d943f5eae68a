package dev.lagotto.report.internal.coverage;

import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.input.Choice;
import dev.lagotto.report.internal.input.NodeClasses;
import dev.lagotto.report.internal.input.Runs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * What coverage is worked out from.
 *
 * @param data folders and data files
 * @param classes the folders and jars whose node classes count
 * @param classPath where their superclasses may be; node classes here do not count
 */
public record Inputs(
        List<Path> data, List<Path> classes, List<Path> classPath, List<String> includes, List<String> excludes) {
    public Coverage read(Consumer<String> progress) {
        return read(progress, choice -> {});
    }

    /** Lets the caller refuse those of its arguments that select nothing. */
    public Coverage read(Consumer<String> progress, Consumer<Choice> check) {
        RunData run = Runs.read(data);
        NodeClasses nodes = NodeClasses.read(classes, classPath, includes, excludes, progress);
        check.accept(nodes.choice());
        return Coverage.of(nodes, run);
    }
}
