package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.subject.Step;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Cuts steps out of a failing sequence for as long as it still fails. */
public final class Shrinker {
    private static final int SHORT = 8;

    private Shrinker() {}

    /** The last {@code kept} steps stay as they are. */
    public static int[] shrink(int[] failing, int kept, Predicate<int[]> fails) {
        return shrink(failing, kept, Step.NONE, fails, () -> true);
    }

    /** As above, while there is budget. It also tries whether one of the substitutes does the work of two inputs. */
    public static int[] shrink(
            int[] failing, int kept, int[] substitutes, Predicate<int[]> fails, BooleanSupplier hasBudget) {
        int[] steps = failing;
        int length;
        do {
            length = steps.length;
            for (int chunk = Integer.highestOneBit(steps.length); chunk > 0; chunk /= 2) {
                for (int from = 0; from + chunk <= steps.length - kept && hasBudget.getAsBoolean(); ) {
                    int[] shorter = without(steps, from, chunk);
                    if (shorter.length > 0 && fails.test(shorter)) {
                        steps = shorter;
                    } else {
                        from += chunk;
                    }
                }
            }
            if (steps.length <= SHORT) {
                steps = merge(steps, kept, substitutes, shorter -> hasBudget.getAsBoolean() && fails.test(shorter));
            }
        } while (steps.length < length);
        return steps;
    }

    /**
     * Where calls count only by their number, as in a warm-up, makes them repeat the next different one. A reader then
     * sees which inputs matter.
     */
    public static int[] unify(int[] steps, Predicate<int[]> fails, BooleanSupplier hasBudget) {
        for (int from = steps.length - 1; from > 0 && hasBudget.getAsBoolean(); from--) {
            int[] plainer = steps.clone();
            Arrays.fill(plainer, 0, from, steps[from]);
            if (Arrays.equals(plainer, steps) || fails.test(plainer)) {
                return shrink(plainer, 1, Step.NONE, fails, hasBudget);
            }
        }
        return steps;
    }

    private static int[] merge(int[] steps, int kept, int[] substitutes, Predicate<int[]> fails) {
        for (int dropped = 1; dropped < steps.length - kept; dropped++) {
            for (int replaced = 0; replaced < dropped; replaced++) {
                for (int i = 0; i < substitutes.length && steps[dropped] >= 0 && steps[replaced] >= 0; i++) {
                    int[] shorter = without(steps, dropped, 1);
                    shorter[replaced] = substitutes[i];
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
