package dev.lagotto.report.internal.gate;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.format.OutputFile;
import dev.lagotto.report.internal.input.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Fails on the shortcomings that a baseline file does not list.
 *
 * @param update whether to write today's shortcomings to the file instead
 * @param updateOption how the user asks for that, for messages
 */
public record BaselineRule(Path file, boolean update, String updateOption) {
    void check(Coverage coverage, boolean isSound, Verdict verdict) {
        if (!update && Files.notExists(file)) {
            throw new BadInputException("the baseline " + file + " does not exist; create it with " + updateOption);
        }
        Baseline known = Files.notExists(file) ? Baseline.empty() : Baseline.read(file);
        if (!isSound) {
            verdict.notes().add("The baseline was neither compared nor changed.");
            return;
        }
        BaselineMatch match = new BaselineMatch(known, shortcomings(coverage));
        if (update) {
            Baseline updated = match.updated();
            OutputFile.write(file, updated.text());
            verdict.notes()
                    .add("Wrote %s: %s added, %s removed, %s in all."
                            .formatted(
                                    file,
                                    match.added().size(),
                                    match.solved().size(),
                                    updated.entries().size()));
        } else {
            report(match, verdict);
        }
    }

    private void report(BaselineMatch match, Verdict verdict) {
        for (Shortcoming added : match.added()) {
            String where = added.seenAt().isEmpty() ? "" : "\n    seen at " + added.seenAt();
            verdict.failures().add("not in the baseline: " + added.entry().line() + where);
        }
        match.solved().forEach(entry -> verdict.notes().add("Solved: " + entry.line()));
        if (match.wholeRoots() > 0) {
            verdict.notes()
                    .add("The baseline has " + Numbers.count(match.wholeRoots(), "line")
                            + " with no 'at', and each accepts any new site of its class in its root.");
        }
        if (!match.added().isEmpty() || !match.solved().isEmpty() || match.wholeRoots() > 0) {
            verdict.notes().add("To make " + file + " match this run, use " + updateOption);
        }
    }

    private static List<Shortcoming> shortcomings(Coverage coverage) {
        List<Shortcoming> found = new ArrayList<>();
        for (NodeCoverage node : coverage.nodes()) {
            node.uncovered().forEach(missed -> found.add(Shortcoming.uncovered(node.id(), missed.name())));
            found.addAll(MegamorphicSites.of(node.id(), node.data().siteData()));
        }
        return found;
    }
}
