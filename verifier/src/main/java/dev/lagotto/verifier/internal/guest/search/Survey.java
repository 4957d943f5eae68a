package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs every input without looking at its outcome, to learn which of the engine's nodes the function can change. */
final class Survey {
    private static final double SHARE_OF_TIME = 0.3;
    private static final long SLOW = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int SLOW_RUNS_IN_A_ROW = 3;

    /** Enough for a function with few inputs to leave its first tier, and to fill its caches. */
    private static final int FEWEST_CALLS = 100;

    private final Bench bench;
    private final Exclusions exclusions;
    private final Allowance allowance;
    private int fast;
    private int slow;

    Survey(Bench bench, Exclusions exclusions, Allowance allowance) {
        this.bench = bench;
        this.exclusions = exclusions;
        this.allowance = allowance;
    }

    /** Returns those of the inputs that are fit for the search. */
    List<Integer> run(List<Integer> inputs) {
        List<Integer> fit = new ArrayList<>();
        for (int input : inputs) {
            if (!exclusions.contains(input) && (fit.isEmpty() || allowance.hasTime(SHARE_OF_TIME / 2))) {
                runUnlessSlow(input);
                fit.add(input);
            }
        }
        fit.removeIf(exclusions::contains);
        for (int i = fit.size(); i < FEWEST_CALLS && !fit.isEmpty() && allowance.hasTime(SHARE_OF_TIME / 2); i++) {
            bench.runUncounted(fit.get(i % fit.size()));
        }
        bench.engine.restoreAllAndWatch();

        // A fresh function may take other paths than a warm one.
        Checkpoint start = bench.engine.start();
        for (int input : fit) {
            if (allowance.hasTime(SHARE_OF_TIME)) {
                bench.call(start, input);
            }
        }
        bench.engine.restoreAllAndWatch();
        return fit;
    }

    /** One slow run may be the JVM's doing. Where most inputs are slow, there is nothing to gain by leaving some out. */
    private void runUnlessSlow(int input) {
        for (int run = 0; run < SLOW_RUNS_IN_A_ROW; run++) {
            long start = System.nanoTime();
            bench.runUncounted(input);
            if (System.nanoTime() - start < SLOW) {
                fast++;
                return;
            } else if (slow > fast + SLOW_RUNS_IN_A_ROW) {
                break;
            }
        }
        if (++slow <= fast) {
            exclusions.add(input, "is too slow to repeat");
        }
    }
}
