package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Executions by where they ran, and by the test that ran them. */
final class Attribution {
    /** Stands for all roots, sources, threads and tests past the cap, so that totals stay exact in bounded memory. */
    static final String OTHER = "(other)";

    private static final int MOST_ORIGINS = 200_000;

    private final Map<Origin, Long> origins = new LinkedHashMap<>();
    private final Map<String, Map<Specialization, TestUse>> tests = new LinkedHashMap<>();
    private final Set<String> failed = new HashSet<>();

    void add(Instance instance, Cell cell) {
        Lane lane = cell.lane;
        long count = cell.kind() == Cell.Kind.REWRITE ? -cell.count : cell.count;
        if (count == 0 || lane.isPooled() || cell.kind() == Cell.Kind.RESPECIALIZATION) {
            return;
        }
        Specialization specialization = cell.key.call.specialization;
        String type = specialization.type.id.className();
        Place place = instance.place;
        Origin origin = new Origin(type, specialization.name(), place.root, place.source, lane.threadName, lane.test);
        if (origins.size() >= MOST_ORIGINS && !origins.containsKey(origin)) {
            origin = new Origin(type, specialization.name(), OTHER, OTHER, OTHER, OTHER);
        }
        origins.put(origin, origins.getOrDefault(origin, 0L) + count);
        add(lane.test, specialization, count, 0, 0);
    }

    void add(String test, Specialization specialization, long executions, long activations, long replacements) {
        if (!test.isEmpty()) {
            Map<Specialization, TestUse> uses = uses(test);
            TestUse use = new TestUse(executions, activations, replacements);
            TestUse known = uses.get(specialization);
            uses.put(specialization, known == null ? use : known.plus(use));
        }
    }

    void noteTest(String test, boolean hasFailed) {
        uses(test);
        if (hasFailed) {
            failed.add(test);
        }
    }

    void addTo(RunData.Builder sum) {
        for (var row : origins.entrySet()) {
            sum.addExecutions(row.getKey(), row.getValue());
        }
        for (var test : tests.entrySet()) {
            Map<SpecializationId, TestUse> uses = new LinkedHashMap<>();
            for (var use : test.getValue().entrySet()) {
                uses.put(new SpecializationId(use.getKey().type.id, use.getKey().name()), use.getValue());
            }
            sum.add(new TestData(test.getKey(), failed.contains(test.getKey()), uses));
        }
    }

    private Map<Specialization, TestUse> uses(String test) {
        Map<Specialization, TestUse> uses = tests.get(test);
        if (uses == null) {
            uses = new LinkedHashMap<>();
            tests.put(test, uses);
        }
        return uses;
    }
}
