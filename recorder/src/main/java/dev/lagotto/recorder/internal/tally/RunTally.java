package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.UncachedCaller;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The sum of many instances and events, which refers to no node. Guarded by {@link Scopes#LOCK}. */
public final class RunTally {
    public final Attribution attribution = new Attribution();

    private final Map<CountedType, TypeTally> types = new LinkedHashMap<>();
    private final Set<Key> sampled = new HashSet<>();
    private final SiteTally sites = new SiteTally();

    /** Adds all that an instance counted, except where and for whom: that is in the attribution already. */
    public void add(Instance instance, Share counts) {
        CountedType type = counts.key.specialization().type;
        NodeSums sums = new NodeSums(type, counts);
        of(type).add(sums, instance.location(), counts.key.call.isUncached());
        sites.add(type, instance, sums);
    }

    public void activated(CountedSpecialization specialization, Lane lane) {
        of(specialization.type).of(specialization).activations++;
        attribution.used(lane.test, specialization, 0, 1, 0);
    }

    public void replaced(CountedSpecialization replaced, CountedSpecialization by, Lane lane) {
        of(replaced.type).of(replaced).replacedBy.add(by.name());
        attribution.used(lane.test, replaced, 0, 0, 1);
    }

    public void overflowed(CountedSpecialization specialization) {
        of(specialization.type).of(specialization).overflows++;
    }

    /** Whether this is the first uncached call with these argument types. */
    public boolean isFirstCall(Key key) {
        return sampled.add(key);
    }

    public void calledUncached(CountedType type, UncachedCaller caller) {
        of(type).calledUncached(caller);
    }

    public void addTo(RunData.Builder sum) {
        for (var type : types.entrySet()) {
            sum.add(type.getValue().toData(sites.of(type.getKey())));
        }
        attribution.addTo(sum);
    }

    private TypeTally of(CountedType type) {
        TypeTally tally = types.get(type);
        if (tally == null) {
            tally = new TypeTally(type);
            types.put(type, tally);
        }
        return tally;
    }
}
