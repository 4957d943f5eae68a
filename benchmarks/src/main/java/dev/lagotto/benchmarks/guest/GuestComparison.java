package dev.lagotto.benchmarks.guest;

import dev.lagotto.benchmarks.harness.Build;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The time in which the guest verifier reports every function that the plain loop marks, beside the time at which the
 * loop marked its last. Each side has a new JVM and all cores. A function that the verifier misses fails the goal.
 */
public final class GuestComparison implements Comparison {
    private static final int SECONDS_FOR_THE_LOOP = 150;

    @Override
    public String name() {
        return "guest";
    }

    @Override
    public List<Row> measure() throws Exception {
        Map<String, Long> loop = sightings(PlainLoop.class, SECONDS_FOR_THE_LOOP);
        Map<String, Long> lagotto = sightings(GuidedSearch.class, SECONDS_FOR_THE_LOOP / 2);
        System.err.println("\nloop " + loop + "\nLagotto " + lagotto);
        List<Long> reached = loop.keySet().stream()
                .filter(lagotto::containsKey)
                .map(lagotto::get)
                .toList();
        return List.of(new Row(
                "Guest verifier, to the loop's faults",
                Workload.FUNCTIONS.size() + " GraalPy functions; the loop marks " + loop.size() + ", Lagotto "
                        + reached.size() + " of those and " + (lagotto.size() - reached.size()) + " more",
                Unit.NANOSECONDS,
                Collections.max(reached),
                "Random orders in new engines",
                Collections.max(loop.values()),
                reached.size() == loop.size() ? 0.5 : 0));
    }

    private static Map<String, Long> sightings(Class<?> side, int seconds) throws IOException, InterruptedException {
        Jvm jvm = Jvm.of(side, String.valueOf(seconds)).jvmArgs("-XX:+UseParallelGC", "-XX:-OmitStackTraceInFastThrow");
        try (Stream<Path> files = Files.list(Build.path("benchmarks/target/graalpy"))) {
            List<Path> jars = files.toList();
            jvm.withoutJars("js-");
            jars.forEach(jar -> jvm.withoutJars(jar.getFileName().toString().replaceFirst("\\d+\\..*", "")));
            jars.forEach(jvm::classesFirst);
        }
        return Sightings.in(jvm.output());
    }
}
