package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.search.Trials;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Runs many inputs one after another, which reaches at once the states that need several earlier calls. */
final class RandomOrders {
    /** Past the thresholds at which languages tend to change their ways. */
    private static final int LONG_RUN = 1_200;

    private RandomOrders() {}

    /** A random order and its reverse, so that each input comes once before and once after each other. */
    static void bothWays(Trials<?> trials, IntList inputs) {
        int[] order = inputs.shuffled(trials.random());
        check(trials, Arrays.stream(order));
        check(trials, IntStream.range(0, order.length).map(i -> order[order.length - 1 - i]));
    }

    /** States leave counters out, so only a long run shows what happens when one passes a threshold. */
    static void soak(Trials<?> trials) {
        check(
                trials,
                IntStream.generate(() -> trials.kinds().pick(trials.random())).limit(LONG_RUN));
    }

    private static void check(Trials<?> trials, IntStream inputs) {
        try (Sequence<?> sequence = trials.start()) {
            inputs.forEachOrdered(sequence::check);
        }
    }
}
