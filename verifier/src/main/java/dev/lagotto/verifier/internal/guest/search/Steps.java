package dev.lagotto.verifier.internal.guest.search;

import java.util.Arrays;

/** Sequences of inputs. */
final class Steps {
    static final int[] NONE = {};

    private Steps() {}

    static int[] then(int[] steps, int step) {
        int[] longer = Arrays.copyOf(steps, steps.length + 1);
        longer[steps.length] = step;
        return longer;
    }

    static int last(int[] steps) {
        return steps[steps.length - 1];
    }

    static int[] allButLast(int[] steps) {
        return Arrays.copyOf(steps, steps.length - 1);
    }
}
