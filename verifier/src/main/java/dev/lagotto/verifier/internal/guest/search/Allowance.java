package dev.lagotto.verifier.internal.guest.search;

import java.time.Duration;

/** The calls and the time that one function's search may take. */
final class Allowance {
    /** A function with fewer inputs than this gets that part of the calls. */
    private static final int INPUTS_FOR_ALL_CALLS = 200;

    private static final int SMALLEST_PART = 8;

    private long calls;
    private final long nanos;
    private final long start = System.nanoTime();
    private long made;
    private boolean timeDecided;

    Allowance(long calls, Duration time) {
        this.calls = calls;
        this.nanos = time.toNanos();
    }

    void fitTo(int inputs) {
        calls = (long) (calls * Math.min(1, Math.max(1.0 / SMALLEST_PART, (double) inputs / INPUTS_FOR_ALL_CALLS)));
    }

    void charge() {
        made++;
    }

    long callsMade() {
        return made;
    }

    long callsLeft() {
        return calls - made;
    }

    /** Whether less than this share of both has gone. */
    boolean isWithin(double share) {
        return made < share * calls && hasTime(share);
    }

    boolean hasTime(double share) {
        boolean has = System.nanoTime() - start < share * nanos;
        timeDecided |= !has;
        return has;
    }

    /** Whether the clock ended some part of the search, which another run may then not repeat. */
    boolean ranOutOfTime() {
        return timeDecided;
    }
}
