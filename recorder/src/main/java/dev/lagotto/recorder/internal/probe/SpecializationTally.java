package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The growing form of {@link SpecializationData}. */
final class SpecializationTally {
    final Set<String> replacedBy = new HashSet<>();
    Stats executions = Stats.NONE;
    Stats respecializations = Stats.NONE;
    long rewrites;
    long activations;
    long overflows;

    private final Map<Call.Row, Stats> rows = new LinkedHashMap<>();

    void add(Call.Row row, Stats stats) {
        rows.put(row, rows.getOrDefault(row, Stats.NONE).plus(stats));
    }

    SpecializationData toData(String name) {
        // A class that is both cached and inlined has two rows for the same arguments.
        Map<Arguments, Stats> byArguments = new LinkedHashMap<>();
        for (var row : rows.entrySet()) {
            Arguments arguments = row.getKey().arguments;
            byArguments.put(
                    arguments, byArguments.getOrDefault(arguments, Stats.NONE).plus(row.getValue()));
        }
        return new SpecializationData(
                name,
                executions,
                byArguments,
                rewrites,
                activations,
                respecializations,
                overflows,
                replacedBy,
                Stats.NONE);
    }
}
