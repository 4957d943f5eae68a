package dev.lagotto.report.internal.html;

import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Which test reached which specialization of the reported classes, seen from both sides. */
final class Tests {
    record Use(String test, NodeCoverage node, SpecializationCoverage specialization, TestUse counts) {}

    record Test(String name, boolean failed, List<Use> uses) {
        long count(ToLongFunction<TestUse> what) {
            return uses.stream().filter(use -> what.applyAsLong(use.counts) > 0).count();
        }
    }

    private record Target(NodeCoverage node, SpecializationCoverage specialization) {}

    private static final Comparator<Use> BUSIEST_FIRST = Comparator.comparingLong((Use use) -> -use.counts.executions())
            .thenComparing(Use::test)
            .thenComparing(use -> use.node.className())
            .thenComparing(use -> use.specialization.name());

    final List<Test> all = new ArrayList<>();
    private final IdentityHashMap<SpecializationCoverage, List<Use>> bySpecialization = new IdentityHashMap<>();

    Tests(Coverage coverage) {
        Map<SpecializationId, Target> targets = new HashMap<>();
        for (NodeCoverage node : coverage.nodes()) {
            for (SpecializationCoverage each : node.specializations()) {
                each.methods()
                        .forEach(method -> targets.put(
                                new SpecializationId(node.type().id(), method.name()), new Target(node, each)));
            }
        }
        for (TestData test : coverage.run().tests().values()) {
            // A boxing overload and its specialization make one row.
            IdentityHashMap<SpecializationCoverage, Use> uses = new IdentityHashMap<>();
            test.specializations().forEach((id, counts) -> {
                Target target = targets.get(id);
                if (target != null) {
                    uses.merge(
                            target.specialization,
                            new Use(test.name(), target.node, target.specialization, counts),
                            Tests::sum);
                }
            });
            uses.forEach((specialization, use) -> bySpecialization
                    .computeIfAbsent(specialization, key -> new ArrayList<>())
                    .add(use));
            all.add(new Test(
                    test.name(),
                    test.failed(),
                    uses.values().stream().sorted(BUSIEST_FIRST).toList()));
        }
        all.sort(Comparator.comparing(Test::name));
    }

    private static Use sum(Use a, Use b) {
        return new Use(a.test, a.node, a.specialization, a.counts.plus(b.counts));
    }

    List<Use> reaching(SpecializationCoverage specialization) {
        return bySpecialization.getOrDefault(specialization, List.of()).stream()
                .filter(use -> use.counts.executions() > 0)
                .sorted(BUSIEST_FIRST)
                .toList();
    }
}
