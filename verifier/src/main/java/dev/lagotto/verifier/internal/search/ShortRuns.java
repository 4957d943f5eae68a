package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.SplittableRandom;

/**
 * The search for what readings of state do not show. A fault hides once the right specialization is active, so many
 * short sequences on fresh specimens find more than a few long ones.
 */
public final class ShortRuns {
    private static final int LONGEST = 8;

    private ShortRuns() {}

    /** Spends about so many calls on sequences of the steps. Returns the length up to which it tried them all. */
    public static int run(Trials<?> trials, IntList steps, long budget) {
        return run(trials, Step.NONE, steps, budget);
    }

    /** As above, with the same steps before each sequence. */
    public static int run(Trials<?> trials, int[] start, IntList steps, long budget) {
        long left = budget;
        int length = 1;
        while (length < LONGEST && Math.pow(steps.size(), length + 1) * (length + 1) <= left / 2.0) {
            length++;
        }
        for (long code = 0; length > 1 && code < (long) Math.pow(steps.size(), length); code++) {
            int[] sequence = new int[length];
            long rest = code;
            for (int i = length - 1; i >= 0; i--) {
                sequence[i] = steps.get((int) (rest % steps.size()));
                rest /= steps.size();
            }
            left -= check(trials, start, sequence);
        }
        while (left > 0 && length < LONGEST) {
            left -= check(trials, start, random(steps, length, trials.random()));
        }
        return length;
    }

    /** Half of the steps repeat an earlier one, which a cache may answer. */
    private static int[] random(IntList steps, int covered, SplittableRandom random) {
        int[] sequence = new int[random.nextInt(covered + 1, LONGEST + 1)];
        for (int i = 0; i < sequence.length; i++) {
            sequence[i] = i > 1 && random.nextBoolean() ? sequence[random.nextInt(i)] : steps.any(random);
        }
        return sequence;
    }

    private static int check(Trials<?> trials, int[] start, int[] steps) {
        try (Sequence<?> sequence = trials.after(start)) {
            sequence.checkAll(steps);
        }
        return steps.length;
    }
}
