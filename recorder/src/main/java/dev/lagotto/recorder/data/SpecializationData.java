package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.packed.Merging;
import java.util.Map;
import java.util.Set;

/**
 * What one specialization did.
 *
 * @param name its name, as in a snapshot
 * @param stats its executions, uncached ones included
 * @param byArguments the same executions, split by argument types
 * @param rewrites calls that ended in an exception that it rewrites on; these are not executions
 * @param activations how often a node specialized to it: to activate it, or to add a cache entry or an implicit cast
 * @param respecializations those activations that came to a node which had specialized before
 * @param overflows how often its cache was full when a node needed one more entry
 * @param replacedBy the specializations that replaced it on a node where it was active
 * @param unreportedOverflows those overflows that Truffle was not told of as polymorphism, so that it will not split
 */
public record SpecializationData(
        String name,
        Stats stats,
        Map<Arguments, Stats> byArguments,
        long rewrites,
        long activations,
        Stats respecializations,
        long overflows,
        Set<String> replacedBy,
        Stats unreportedOverflows) {
    /** Copies the collections. */
    public SpecializationData {
        byArguments = Merging.frozen(byArguments);
        replacedBy = Set.copyOf(replacedBy);
    }

    /** The executions by the uncached version of the node. */
    public long uncachedExecutions() {
        long sum = 0;
        for (Map.Entry<Arguments, Stats> row : byArguments.entrySet()) {
            sum += row.getKey().uncached() ? row.getValue().executions() : 0;
        }
        return sum;
    }

    /** The data of a specialization that never ran. */
    public static SpecializationData unused(String name) {
        return new SpecializationData(name, Stats.NONE, Map.of(), 0, 0, Stats.NONE, 0, Set.of(), Stats.NONE);
    }

    /** The sum of both, under this one's name. */
    public SpecializationData plus(SpecializationData other) {
        return new SpecializationData(
                name,
                stats.plus(other.stats),
                Merging.merged(byArguments, other.byArguments, Stats::plus),
                Math.addExact(rewrites, other.rewrites),
                Math.addExact(activations, other.activations),
                respecializations.plus(other.respecializations),
                Math.addExact(overflows, other.overflows),
                Merging.union(replacedBy, other.replacedBy),
                unreportedOverflows.plus(other.unreportedOverflows));
    }
}
