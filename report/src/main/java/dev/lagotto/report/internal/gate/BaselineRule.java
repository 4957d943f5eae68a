package dev.lagotto.report.internal.gate;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.format.OutputFile;
import dev.lagotto.report.internal.input.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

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
        Set<BaselineEntry> today = shortcomings(coverage);
        List<String> added = linesOnlyIn(today, known.entries());
        List<String> solved = linesOnlyIn(known.entries(), today);
        if (update) {
            OutputFile.write(file, known.with(today).text());
            verdict.notes()
                    .add("Wrote %s: %s added, %s removed, %s in all."
                            .formatted(file, added.size(), solved.size(), today.size()));
            return;
        }
        added.forEach(line -> verdict.failures().add("not in the baseline: " + line));
        solved.forEach(line -> verdict.notes().add("Solved: " + line));
        if (!added.isEmpty() || !solved.isEmpty()) {
            verdict.notes().add("To make " + file + " match this run, use " + updateOption);
        }
    }

    private static Set<BaselineEntry> shortcomings(Coverage coverage) {
        Set<BaselineEntry> entries = new TreeSet<>();
        for (NodeCoverage node : coverage.nodes()) {
            node.uncovered().forEach(missed -> entries.add(BaselineEntry.uncovered(node.id(), missed.name())));
            node.megamorphicSites()
                    .keySet()
                    .forEach(site -> entries.add(BaselineEntry.megamorphic(node.id(), site.source(), site.root())));
        }
        return entries;
    }

    private static List<String> linesOnlyIn(Set<BaselineEntry> these, Set<BaselineEntry> others) {
        return these.stream()
                .filter(entry -> !others.contains(entry))
                .map(BaselineEntry::line)
                .toList();
    }
}
