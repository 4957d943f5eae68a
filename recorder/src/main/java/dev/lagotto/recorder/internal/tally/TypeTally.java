package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.Combination;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.UncachedCaller;
import dev.lagotto.recorder.data.Usage;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Specialization;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The growing form of {@link NodeData}. */
final class TypeTally {
    private static final int MOST_CALLERS = 256;

    private final CountedType type;
    private final SpecializationTally[] specializations;
    private final Map<Combination, Usage> combinations = new LinkedHashMap<>();
    private final Map<UncachedCaller, Long> callers = new LinkedHashMap<>();
    private Stats total = Stats.NONE;
    private Stats respecializations = Stats.NONE;

    TypeTally(CountedType type) {
        this.type = type;
        this.specializations = new SpecializationTally[type.specializations.size()];
        for (int i = 0; i < specializations.length; i++) {
            specializations[i] = new SpecializationTally();
        }
    }

    SpecializationTally of(Specialization specialization) {
        return specializations[specialization.index];
    }

    /** Adds one node, and gives what it ran, if anything. */
    @Nullable
    Usage add(NodeSums node, Location at, boolean uncached) {
        Map<String, Stats> ran = new LinkedHashMap<>(4);
        for (int i = 0; i < specializations.length; i++) {
            Stats executions = node.concerns(i) ? specializations[i].add(node, i, at) : Stats.NONE;
            if (executions.instances() > 0) {
                ran.put(type.specializations.get(i).name(), executions);
            }
        }
        respecializations = respecializations.plus(Stats.of(node.of(Share.Kind.RESPECIALIZATIONS), at));
        if (ran.isEmpty()) {
            return null;
        }
        Usage usage = new Usage(Stats.of(node.of(Share.Kind.EXECUTIONS), at), ran);
        total = total.plus(usage.total());
        Combination combination = new Combination(List.copyOf(ran.keySet()), uncached);
        Usage known = combinations.get(combination);
        combinations.put(combination, known == null ? usage : known.plus(usage));
        return usage;
    }

    void calledUncached(UncachedCaller caller) {
        boolean room = callers.size() < MOST_CALLERS || callers.containsKey(caller);
        UncachedCaller kept = room ? caller : new UncachedCaller(Origin.OTHER, GuestPlace.UNKNOWN);
        callers.put(kept, callers.getOrDefault(kept, 0L) + 1);
    }

    NodeData toData(List<SiteData> sites) {
        List<SpecializationData> data = new ArrayList<>();
        for (Specialization specialization : type.specializations) {
            data.add(of(specialization).toData(specialization.name()));
        }
        return new NodeData(type.id, total, data, combinations, sites, respecializations, callers);
    }
}
