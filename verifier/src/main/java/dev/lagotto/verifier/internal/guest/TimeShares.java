package dev.lagotto.verifier.internal.guest;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shares out the time of one round among the functions that are still waiting for their turn. */
final class TimeShares {
    private static final Duration WITHOUT_A_LIMIT = Duration.ofMinutes(1);

    /** Where functions end early, one may take up to this many even shares of the time that is left. */
    private static final double MOST_SHARES = 4;

    /** A shorter turn would go on starting its engine. It is better that some functions have none. */
    private static final long SHORTEST_TURN = TimeUnit.SECONDS.toNanos(2);

    private final long start = System.nanoTime();
    private final @Nullable Duration limit;
    private final int threads;
    private int waiting;

    /** The first turns get twice their share, as they run in a cold JVM. */
    private double nanosOffered = 2;

    private double nanosUsed = 1;

    TimeShares(@Nullable Duration limit, int functions, int threads) {
        this.limit = limit;
        this.waiting = functions;
        this.threads = threads;
    }

    /** Runs the turn of so many functions with their share, which is not positive once the time is over. */
    void spend(int functions, Consumer<Duration> turn) {
        Duration share = shareOf(functions);
        long begun = System.nanoTime();
        turn.accept(share);
        synchronized (this) {
            nanosOffered += Math.max(0, share.toNanos());
            nanosUsed += System.nanoTime() - begun;
        }
    }

    private synchronized Duration shareOf(int functions) {
        double part = (double) threads * functions / waiting;
        waiting -= functions;
        if (limit == null) {
            return WITHOUT_A_LIMIT;
        }
        long left = limit.toNanos() - (System.nanoTime() - start);
        double shares = Math.min(MOST_SHARES, nanosOffered / nanosUsed);
        return Duration.ofNanos(Math.min(left, Math.max(SHORTEST_TURN, (long) (left * shares * part))));
    }
}
