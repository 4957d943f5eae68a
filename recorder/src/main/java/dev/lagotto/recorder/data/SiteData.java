package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.packed.Merging;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the nodes of one class did at one place of a guest program, where they specialized more than once.
 *
 * @param place where they sit; a helper node has the place of its owner
 * @param owner for helper nodes, the binary name of the node class that they work for there; else empty
 * @param kind the worst that they were seen to be
 * @param usage their executions, in all and by specialization
 * @param arguments their executions by specialization, and then by argument types
 * @param slowExecutions the executions in the generic case that made them megamorphic
 * @param respecializations how often they specialized again after their first time
 * @param overflows the caches that they overflowed
 * @param history that of the busiest of them
 */
public record SiteData(
        GuestPlace place,
        String owner,
        Kind kind,
        Usage usage,
        Map<String, Map<Arguments, Long>> arguments,
        long slowExecutions,
        long respecializations,
        Set<Overflow> overflows,
        List<NodeEvent> history) {
    /** Why a place is a site, from the mildest reason to the worst. */
    public enum Kind {
        /** It is a site only because it owns a helper node that is one. */
        OWNER,
        /** It specialized again, yet never had two instances at once. */
        RESPECIALIZING,
        /** It had several instances at once. */
        POLYMORPHIC,
        /** It reached its generic case. */
        MEGAMORPHIC
    }

    /** Copies the collections. */
    public SiteData {
        Map<String, Map<Arguments, Long>> rows = new LinkedHashMap<>();
        for (var row : arguments.entrySet()) {
            rows.put(row.getKey(), Merging.frozen(row.getValue()));
        }
        arguments = Merging.frozen(rows);
        overflows = Merging.frozen(overflows);
        history = List.copyOf(history);
    }

    /** A site of which only the line and the executions are known, as in a file of format 1. */
    public static SiteData of(Site site, Usage usage) {
        GuestPlace place = GuestPlace.ofLine(site.source(), site.root(), site.line(), site.text());
        Kind kind = site.megamorphic() ? Kind.MEGAMORPHIC : Kind.POLYMORPHIC;
        return new SiteData(place, "", kind, usage, Map.of(), 0, 0, Set.of(), List.of());
    }

    /** What sites of one class have in common if a merge adds them up. */
    public List<Object> key() {
        return List.of(place, owner, kind);
    }

    /** The sum of both, at this one's place, and of the worse kind. */
    public SiteData plus(SiteData other) {
        int order = Long.compare(usage.total().max(), other.usage.total().max());
        if (order == 0 && !history.equals(other.history)) {
            // A merge gives one result in any order.
            order = history.toString().compareTo(other.history.toString());
        }
        return new SiteData(
                place,
                owner,
                kind.compareTo(other.kind) >= 0 ? kind : other.kind,
                usage.plus(other.usage),
                Merging.merged(arguments, other.arguments, Merging::summed),
                Math.addExact(slowExecutions, other.slowExecutions),
                Math.addExact(respecializations, other.respecializations),
                Merging.union(overflows, other.overflows),
                order >= 0 ? history : other.history);
    }
}
