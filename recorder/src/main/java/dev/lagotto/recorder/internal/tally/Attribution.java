package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.place.NodePlace;
import dev.lagotto.recorder.internal.scope.Lane;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Executions by where they ran, and by the test that ran them. */
public final class Attribution {
    /** Past this many, the others are added up, so that totals stay exact in bounded memory. */
    private static final int MOST_ORIGINS_OF_A_TEST = 200_000;

    private static final int MOST_RECENT_TESTS = 32;

    private static final class Rows {
        final Map<Origin, Long> origins = new LinkedHashMap<>();
        /** Executions, activations and replacements. */
        final Map<CountedSpecialization, long[]> uses = new LinkedHashMap<>();

        boolean failed;
    }

    private final Rows outsideTests = new Rows();
    private final Map<String, Rows> recent = new LinkedHashMap<>();
    /** Keeps the earlier tests packed, and past some size off the heap. */
    private RunData.@Nullable Builder shelved;

    public void executed(CountedSpecialization specialization, NodePlace place, Lane lane, long count) {
        if (count == 0) {
            return;
        }
        Map<Origin, Long> origins = rows(lane.test).origins;
        String type = specialization.type.id.className();
        Origin origin = new Origin(type, specialization.name(), place.root, place.source, lane.threadName, lane.test);
        if (origins.size() >= MOST_ORIGINS_OF_A_TEST && !origins.containsKey(origin)) {
            origin = new Origin(type, specialization.name(), Origin.OTHER, Origin.OTHER, Origin.OTHER, lane.test);
        }
        origins.put(origin, origins.getOrDefault(origin, 0L) + count);
        used(lane.test, specialization, count, 0, 0);
    }

    void used(String test, CountedSpecialization specialization, long executions, long activations, long replacements) {
        if (!test.isEmpty()) {
            Map<CountedSpecialization, long[]> uses = rows(test).uses;
            long[] use = uses.get(specialization);
            if (use == null) {
                use = new long[3];
                uses.put(specialization, use);
            }
            use[0] += executions;
            use[1] += activations;
            use[2] += replacements;
        }
    }

    public void noteTest(String test, boolean failed) {
        rows(test).failed |= failed;
        shelveOldTests();
    }

    /** A test that turns out to go on is added to its shelved part. */
    public void shelveOldTests() {
        while (recent.size() > MOST_RECENT_TESTS) {
            String oldest = recent.keySet().iterator().next();
            shelved = shelved != null ? shelved : RunData.builder();
            add(oldest, Objects.requireNonNull(recent.remove(oldest)), shelved);
        }
    }

    void addTo(RunData.Builder sum) {
        sum.addExecutions("", outsideTests.origins);
        if (shelved != null) {
            sum.add(shelved.build());
        }
        for (var test : recent.entrySet()) {
            add(test.getKey(), test.getValue(), sum);
        }
    }

    private static void add(String test, Rows rows, RunData.Builder sum) {
        Map<SpecializationId, TestUse> uses = new LinkedHashMap<>();
        for (var row : rows.uses.entrySet()) {
            long[] use = row.getValue();
            uses.put(
                    new SpecializationId(row.getKey().type.id, row.getKey().name()),
                    new TestUse(use[0], use[1], use[2]));
        }
        // A call that ended in a rewrite may have been all that a row had.
        rows.origins.values().removeAll(Set.of(0L));
        sum.add(new TestData(test, rows.failed, uses)).addExecutions(test, rows.origins);
    }

    private Rows rows(String test) {
        Rows rows = test.isEmpty() ? outsideTests : recent.get(test);
        if (rows == null) {
            rows = new Rows();
            recent.put(test, rows);
        }
        return rows;
    }
}
