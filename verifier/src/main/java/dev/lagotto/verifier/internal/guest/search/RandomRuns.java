package dev.lagotto.verifier.internal.guest.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Looks for what signatures do not show: a fault that needs several certain values, or a counter's threshold. */
final class RandomRuns {
    private static final int LONG_RUN = 1_200;
    private static final int LONGEST_SHORT_RUN = 12;
    private static final int MOST_KINDS_IN_A_RUN = 3;
    private static final int CALLS_FOR_EACH_STATE = 100;
    private static final int FEWEST_CALLS = 3_000;

    private final Bench bench;
    private final Kinds kinds;
    private final Triage triage;
    private final Allowance allowance;
    private final Random random;

    RandomRuns(Bench bench, Kinds kinds, Triage triage, Allowance allowance, Random random) {
        this.bench = bench;
        this.kinds = kinds;
        this.triage = triage;
        this.allowance = allowance;
        this.random = random;
    }

    void run(List<int[]> starts, int states) {
        long end = allowance.callsMade() + FEWEST_CALLS + (long) CALLS_FOR_EACH_STATE * states;
        run(Steps.NONE, LONG_RUN, LONG_RUN);
        while (allowance.isWithin(1) && allowance.callsMade() < end) {
            run(
                    starts.get(random.nextInt(starts.size())),
                    2 + random.nextInt(LONGEST_SHORT_RUN - 1),
                    1 + random.nextInt(MOST_KINDS_IN_A_RUN));
        }
    }

    private void run(int[] start, int length, int kindCount) {
        List<List<Integer>> drawn = new ArrayList<>();
        while (drawn.size() < kindCount) {
            drawn.add(kinds.draw(random));
        }
        int[] steps = Arrays.copyOf(start, start.length + length);
        bench.enter(start);
        for (int i = start.length; i < steps.length && allowance.isWithin(1); i++) {
            List<Integer> kind = drawn.get(random.nextInt(drawn.size()));
            steps[i] = kind.get(random.nextInt(kind.size()));
            if (triage.check(
                    Arrays.copyOf(steps, i), steps[i], bench.call(steps[i]).outcome())) {
                return;
            }
        }
    }
}
