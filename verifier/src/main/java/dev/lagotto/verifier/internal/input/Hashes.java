package dev.lagotto.verifier.internal.input;

/** The one way in which the verifier folds values into a hash. */
public final class Hashes {
    private Hashes() {}

    public static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
        return (mixed ^ (mixed >>> 29)) + 0x94D049BB133111EBL;
    }
}
