package dev.lagotto.verifier.internal.guest.search;

import java.time.Duration;

/** The calls and the time that a search may take, and that it hands to one phase after another. */
final class Allowance {
    /** A function with fewer inputs than this gets that part of the calls. */
    private static final int INPUTS_FOR_ALL_CALLS = 200;

    private static final int SMALLEST_PART = 8;
    private static final int FEWEST_CALLS = 1_000;

    private final long start = System.nanoTime();
    private final long nanos;
    private long calls;
    private long made;
    private boolean timeDecided;
    private long lastCallOfPhase = Long.MAX_VALUE;
    private long lastNanoOfPhase = Long.MAX_VALUE;

    /** Ends a phase between two calls. */
    private static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Spent() {
            super(null, null, false, false);
        }
    }

    Allowance(long calls, Duration time) {
        this.calls = calls;
        this.nanos = time.toNanos();
    }

    void fitTo(int inputs) {
        double part = Math.max(1.0 / SMALLEST_PART, (double) inputs / INPUTS_FOR_ALL_CALLS);
        calls = Math.min(calls, Math.max(FEWEST_CALLS, (long) (calls * part)));
    }

    /** Runs a phase until it ends, or has taken this share of the calls or of the time that is left. */
    void spend(double share, Runnable phase) {
        lastCallOfPhase = made + (long) (share * callsLeft());
        lastNanoOfPhase = elapsed() + (long) (share * (nanos - elapsed()));
        try {
            phase.run();
        } catch (Spent spent) {
            // The next phase has its turn.
        } finally {
            lastCallOfPhase = Long.MAX_VALUE;
            lastNanoOfPhase = Long.MAX_VALUE;
        }
    }

    /** Comes before each call. */
    void charge() {
        if (made >= lastCallOfPhase || isPast(lastNanoOfPhase)) {
            throw new Spent();
        }
        made++;
    }

    long callsMade() {
        return made;
    }

    long callsLeft() {
        return calls - made;
    }

    /** Whether less than this share of the time has gone. */
    boolean hasTime(double share) {
        return !isPast((long) (share * nanos));
    }

    /** Whether the clock ended some part of the search, which another run may then not repeat. */
    boolean ranOutOfTime() {
        return timeDecided;
    }

    private boolean isPast(long nano) {
        boolean isPast = elapsed() >= nano;
        timeDecided |= isPast;
        return isPast;
    }

    private long elapsed() {
        return System.nanoTime() - start;
    }
}
