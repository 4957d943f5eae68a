package dev.lagotto.benchmarks.guest;

import dev.lagotto.verifier.GuestVerifier;
import java.util.List;

/** Lagotto's side, with its default budget. A function counts once a fault in it is confirmed in new engines. */
final class GuidedSearch {
    private GuidedSearch() {}

    public static void main(String[] args) {
        Sightings sightings = new Sightings(args);
        List<String> functions = sightings.workload.functions();
        GuestVerifier.forLanguage("python")
                .withPrelude(sightings.workload.prelude)
                .withValues(sightings.workload.arguments().toArray(String[]::new))
                .withFunctions(2, functions.toArray(String[]::new))
                .withSeed(sightings.seed)
                .reportingTo(line -> functions.stream()
                        .filter(function -> line.contains(": " + function + " with ("))
                        .forEach(sightings::add))
                .run();
    }
}
