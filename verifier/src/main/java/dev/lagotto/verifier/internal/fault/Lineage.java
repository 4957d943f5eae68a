package dev.lagotto.verifier.internal.fault;

import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.subject.Step;

/** Tells a fault of copies or contexts from one that the same calls show without them. */
final class Lineage {
    private Lineage() {}

    static boolean isPlain(int[] steps) {
        return !Step.occursIn(steps, Step.COPY)
                && !Step.occursIn(steps, Step.SWITCH_CONTEXT)
                && !Step.occursIn(steps, Step.UNCACHED);
    }

    /** The calls that the last node and those that it was copied from have seen, with all events, in one context. */
    static int[] of(int[] steps) {
        IntList current = new IntList();
        IntList other = null;
        for (int step : steps) {
            if (step == Step.COPY) {
                other = new IntList();
                other.addAll(current.toArray());
            } else if (step == Step.SWITCH_NODE && other != null) {
                IntList was = current;
                current = other;
                other = was;
            } else if (step >= 0 || Step.isEvent(step)) {
                current.add(step);
                if (other != null && step < 0) {
                    other.add(step);
                }
            }
        }
        return current.toArray();
    }
}
