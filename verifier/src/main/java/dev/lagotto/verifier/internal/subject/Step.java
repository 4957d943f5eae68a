package dev.lagotto.verifier.internal.subject;

import java.util.Arrays;

/** A step of a sequence is the number of an input, an event, or one of these. */
public final class Step {
    @SuppressWarnings("MutablePublicArray") // It is empty.
    public static final int[] NONE = {};

    /** Makes an adopted deep copy, and goes on with it. */
    public static final int COPY = -1;

    /** Goes on with the other of copy and original. */
    public static final int SWITCH_NODE = -2;

    /** Goes on in the other of two contexts. */
    public static final int SWITCH_CONTEXT = -3;

    /** Goes on with the uncached version. */
    public static final int UNCACHED = -4;

    /** Stands for the calls that take a Bytecode DSL function out of its uncached tier. */
    public static final int CACHED_TIER = -5;

    private static final int FIRST_EVENT = -6;

    private Step() {}

    /** Turns the number of an event into its step, and back. */
    public static int event(int number) {
        return FIRST_EVENT - number;
    }

    public static boolean isEvent(int step) {
        return step <= FIRST_EVENT;
    }

    public static boolean occursIn(int[] steps, int step) {
        for (int other : steps) {
            if (other == step) {
                return true;
            }
        }
        return false;
    }

    public static int last(int[] steps) {
        return steps[steps.length - 1];
    }

    public static int[] extend(int[] steps, int step) {
        int[] longer = Arrays.copyOf(steps, steps.length + 1);
        longer[steps.length] = step;
        return longer;
    }

    public static int[] allButLast(int[] steps) {
        return Arrays.copyOf(steps, Math.max(0, steps.length - 1));
    }

    public static int[] callsOf(int[] steps) {
        return Arrays.stream(steps).filter(step -> step >= 0).toArray();
    }

    public static int eventsIn(int[] steps) {
        int events = 0;
        for (int step : steps) {
            events += isEvent(step) ? 1 : 0;
        }
        return events;
    }
}
