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
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The growing form of {@link NodeData}. */
final class TypeTally {
    private static final int MOST_CALLERS = 256;

    private final CountedType type;
    private final SpecializationTally[] specializations;
    /** By which specializations ran: the executions of each. The last bit is for uncached, and the last stats are the total. */
    private final Map<BitSet, Stats[]> combinations = new LinkedHashMap<>();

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

    SpecializationTally of(CountedSpecialization specialization) {
        return specializations[specialization.index];
    }

    /** Adds one node. */
    void add(NodeSums node, Location at, boolean uncached) {
        Stats[] own = new Stats[specializations.length + 1];
        BitSet ran = new BitSet();
        for (int i = 0; i < specializations.length; i++) {
            own[i] = node.concerns(i) ? specializations[i].add(node, i, at) : Stats.NONE;
            ran.set(i, own[i].instances() > 0);
        }
        respecializations = respecializations.plus(Stats.of(node.of(Share.Kind.RESPECIALIZATIONS), at));
        if (ran.isEmpty()) {
            return;
        }
        own[specializations.length] = Stats.of(node.of(Share.Kind.EXECUTIONS), at);
        total = total.plus(own[specializations.length]);
        ran.set(specializations.length, uncached);
        Stats[] known = combinations.putIfAbsent(ran, own);
        for (int i = 0; known != null && i < known.length; i++) {
            known[i] = known[i].plus(own[i]);
        }
    }

    void calledUncached(UncachedCaller caller) {
        boolean room = callers.size() < MOST_CALLERS || callers.containsKey(caller);
        UncachedCaller kept = room ? caller : new UncachedCaller(Origin.OTHER, GuestPlace.UNKNOWN);
        callers.put(kept, callers.getOrDefault(kept, 0L) + 1);
    }

    NodeData toData(List<SiteData> sites) {
        List<SpecializationData> data = new ArrayList<>();
        for (CountedSpecialization specialization : type.specializations) {
            data.add(of(specialization).toData(specialization.name()));
        }
        Map<Combination, Usage> usages = new LinkedHashMap<>();
        for (var combination : combinations.entrySet()) {
            Map<String, Stats> ran = new LinkedHashMap<>();
            for (CountedSpecialization specialization : type.specializations) {
                if (combination.getKey().get(specialization.index)) {
                    ran.put(specialization.name(), combination.getValue()[specialization.index]);
                }
            }
            int last = specializations.length;
            usages.put(
                    new Combination(
                            List.copyOf(ran.keySet()), combination.getKey().get(last)),
                    new Usage(combination.getValue()[last], ran));
        }
        return new NodeData(type.id, total, data, usages, sites, respecializations, callers);
    }
}
