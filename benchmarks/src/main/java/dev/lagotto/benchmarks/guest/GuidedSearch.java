package dev.lagotto.benchmarks.guest;

import dev.lagotto.verifier.GuestVerifier;
import java.time.Duration;

/** Lagotto's side. */
final class GuidedSearch {
    private GuidedSearch() {}

    /** Runs for at most so many seconds, and prints the nanoseconds at which it reported each function. */
    public static void main(String[] args) {
        long start = System.nanoTime();
        GuestVerifier.forLanguage("python")
                .withPrelude(Workload.PRELUDE)
                .withValues(Workload.VALUES.toArray(String[]::new))
                .withFunctions(2, Workload.FUNCTIONS.toArray(String[]::new))
                .withBudget(10_000)
                .withTimeLimit(Duration.ofSeconds(Long.parseLong(args[0])))
                .reportingTo(line -> Workload.FUNCTIONS.stream()
                        .filter(function -> line.contains(": " + function + " with ("))
                        .forEach(function -> System.out.println(Sightings.line(System.nanoTime() - start, function))))
                .run();
    }
}
