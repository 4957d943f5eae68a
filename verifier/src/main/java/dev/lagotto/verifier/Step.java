package dev.lagotto.verifier;

/** A step of a sequence is the number of an input, or one of these. */
final class Step {
    /** Makes an adopted deep copy, and goes on with it. */
    static final int COPY = -1;

    /** Goes on with the other of copy and original. */
    static final int SWITCH_NODE = -2;

    /** Goes on in the other of two contexts. */
    static final int SWITCH_CONTEXT = -3;

    /** Goes on with the uncached version. */
    static final int UNCACHED = -4;

    private Step() {}

    static boolean occursIn(int[] steps, int step) {
        for (int other : steps) {
            if (other == step) {
                return true;
            }
        }
        return false;
    }
}
