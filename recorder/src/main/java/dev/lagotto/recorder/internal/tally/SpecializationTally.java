package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The growing form of {@link SpecializationData}. */
final class SpecializationTally {
    final Set<String> replacedBy = new HashSet<>();
    long activations;
    long overflows;

    private final Map<Arguments, Stats> byArguments = new LinkedHashMap<>();
    private Stats executions = Stats.NONE;
    private Stats respecializations = Stats.NONE;
    private Stats unreportedOverflows = Stats.NONE;
    private long rewrites;

    /** Adds one node's counts for the specialization with this index, and gives its executions. */
    Stats add(NodeSums node, int index, Location at) {
        for (var row : node.rows.getOrDefault(index, Map.of()).entrySet()) {
            byArguments.put(
                    row.getKey(),
                    byArguments.getOrDefault(row.getKey(), Stats.NONE).plus(Stats.of(row.getValue(), at)));
        }
        Stats own = Stats.of(node.of(index, Share.Kind.EXECUTIONS), at);
        executions = executions.plus(own);
        respecializations = respecializations.plus(Stats.of(node.of(index, Share.Kind.RESPECIALIZATIONS), at));
        unreportedOverflows = unreportedOverflows.plus(Stats.of(node.of(index, Share.Kind.UNREPORTED_OVERFLOWS), at));
        rewrites += node.of(index, Share.Kind.REWRITES);
        return own;
    }

    SpecializationData toData(String name) {
        return new SpecializationData(
                name,
                executions,
                byArguments,
                rewrites,
                activations,
                respecializations,
                overflows,
                replacedBy,
                unreportedOverflows);
    }
}
