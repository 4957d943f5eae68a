package dev.lagotto.verifier;

import java.util.Arrays;
import java.util.function.Predicate;

/** Cuts steps out of a failing sequence for as long as it still fails. */
final class Shrinker {
    private static final long BUDGET = 3_000_000;
    private static final int SHORT = 8;
    private static final int KINDS = 200;

    private Shrinker() {}

    /** The last {@code kept} steps stay as they are. */
    static int[] shrink(Rig rig, int[] failing, int kept, Predicate<int[]> fails) {
        long end = rig.calls + BUDGET;
        int[] steps = failing;
        int length;
        do {
            length = steps.length;
            for (int chunk = Integer.highestOneBit(steps.length); chunk > 0; chunk /= 2) {
                for (int from = 0; from + chunk <= steps.length - kept && rig.calls < end; ) {
                    int[] shorter = without(steps, from, chunk);
                    if (shorter.length > 0 && fails.test(shorter)) {
                        steps = shorter;
                    } else {
                        from += chunk;
                    }
                }
            }
            if (steps.length <= SHORT) {
                steps = merge(rig, steps, kept, fails);
            }
        } while (steps.length < length);
        return steps;
    }

    /** One other input may do the work of two. */
    private static int[] merge(Rig rig, int[] steps, int kept, Predicate<int[]> fails) {
        for (int dropped = 1; dropped < steps.length - kept; dropped++) {
            for (int replaced = 0; replaced < dropped; replaced++) {
                int kinds = steps[dropped] < 0 || steps[replaced] < 0 ? 0 : rig.baseline.kinds.size();
                for (int kind = 0; kind < Math.min(kinds, KINDS); kind++) {
                    int[] shorter = without(steps, dropped, 1);
                    shorter[replaced] = rig.baseline.kinds.get(kind).get(0);
                    if (fails.test(shorter)) {
                        return shorter;
                    }
                }
            }
        }
        return steps;
    }

    private static int[] without(int[] steps, int from, int count) {
        int[] rest = Arrays.copyOf(steps, steps.length - count);
        System.arraycopy(steps, from + count, rest, from, rest.length - from);
        return rest;
    }
}
