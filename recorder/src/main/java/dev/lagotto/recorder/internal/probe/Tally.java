package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.RunData;
import java.util.LinkedHashMap;
import java.util.Map;

/** The sum of many instances and events, which refers to no node. Guarded by {@link Scopes#LOCK}. */
final class Tally {
    final Attribution attribution = new Attribution();
    private final Map<CountedType, TypeTally> types = new LinkedHashMap<>();

    /** Adds what an instance counted for a sink. */
    void add(Instance instance, Sink sink) {
        of(instance.type()).add(instance, sink);
        for (Cell cell = instance; cell != null; cell = cell.next) {
            if (cell.lane.feeds(sink)) {
                attribution.add(instance, cell);
            }
        }
    }

    void activated(Specialization specialization, Lane lane) {
        of(specialization.type).of(specialization).activations++;
        attribution.add(lane.test, specialization, 0, 1, 0);
    }

    void replaced(Specialization replaced, Specialization by, Lane lane) {
        of(replaced.type).of(replaced).replacedBy.add(by.name());
        attribution.add(lane.test, replaced, 0, 0, 1);
    }

    void overflowed(Specialization specialization) {
        of(specialization.type).of(specialization).overflows++;
    }

    void addTo(RunData.Builder sum) {
        for (TypeTally type : types.values()) {
            sum.add(type.toData());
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
