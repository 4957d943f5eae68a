package dev.lagotto.benchmarks.harness;

import java.util.Arrays;

/** One side of a comparison. */
@FunctionalInterface
public interface Trial {
    /** Measures once. */
    double sample() throws Exception;

    /** Samples the trials in turn, so that a drift of the machine hits all alike, and returns the median of each. */
    static double[] medians(int rounds, Trial... trials) throws Exception {
        double[][] samples = new double[trials.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int turn = 0; turn < trials.length; turn++) {
                int trial = (round + turn) % trials.length;
                samples[trial][round] = trials[trial].sample();
            }
        }
        return Arrays.stream(samples).mapToDouble(Trial::median).toArray();
    }

    /** The middle sample, or the mean of the two in the middle. */
    static double median(double[] samples) {
        double[] sorted = Arrays.stream(samples).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
