package dev.lagotto.benchmarks.guest;

import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Unit;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The time in which each side finds every function that the plain loop marks with any seed. Each run has a new JVM and
 * all cores. A loop that misses one counts as having found it at its end, and a miss of the verifier fails the goal.
 */
public final class GuestComparison implements Comparison {
    private static final int SEEDS = 3;
    private static final Duration TIME = Duration.ofSeconds(45);

    @Override
    public String name() {
        return "guest";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(compare(Workload.OPERATORS), compare(Workload.LIBRARY));
    }

    private static Row compare(Workload workload) throws IOException, InterruptedException {
        List<Map<String, Long>> loop = new ArrayList<>();
        List<Map<String, Long>> lagotto = new ArrayList<>();
        Set<String> marked = new TreeSet<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            loop.add(sightings(PlainLoop.class, workload, seed, Set.of()));
            marked.addAll(loop.get(seed - 1).keySet());
        }
        for (int seed = 1; seed <= SEEDS; seed++) {
            lagotto.add(sightings(GuidedSearch.class, workload, seed, marked));
        }
        System.err.println("\nloop " + loop + "\nLagotto " + lagotto);
        boolean foundAll = lagotto.stream().allMatch(run -> run.keySet().containsAll(marked));
        return new Row(
                "Guest verifier, to the loop's faults",
                workload.functions().size() + " GraalPy functions, " + marked.size() + " of them faulty",
                Unit.NANOSECONDS,
                foundAll ? medianTime(lagotto, marked) : TIME.toNanos(),
                "Random orders in new engines",
                medianTime(loop, marked),
                0.5);
    }

    private static long medianTime(List<Map<String, Long>> runs, Set<String> functions) {
        return runs.stream()
                .mapToLong(run -> functions.stream()
                        .mapToLong(function -> run.getOrDefault(function, TIME.toNanos()))
                        .max()
                        .orElseThrow())
                .sorted()
                .toArray()[runs.size() / 2];
    }

    private static Map<String, Long> sightings(Class<?> side, Workload workload, int seed, Set<String> enough)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(workload.name(), "" + seed, "" + TIME.toSeconds()));
        arguments.addAll(enough);
        return Sightings.in(Jvm.of(side, arguments.toArray(String[]::new))
                .jvmArgs("-XX:+UseParallelGC", "-XX:-OmitStackTraceInFastThrow")
                .onGraalPy()
                .output());
    }
}
