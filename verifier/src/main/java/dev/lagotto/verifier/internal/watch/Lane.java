package dev.lagotto.verifier.internal.watch;

import org.jspecify.annotations.Nullable;

/** Where one thread tells the {@link Watchdog} that it enters and leaves the user's code. */
public final class Lane {
    volatile @Nullable Activity activity;

    /** Written before {@link #activity} and read after it, so it needs no fence of its own. */
    int calls;

    @Nullable
    Thread thread;

    private volatile @Nullable Thread abandoned;

    Lane() {}

    /** For work whose calls go through another lane. */
    public static Lane unwatched() {
        return new Lane();
    }

    /** Unwinds a thread that nobody waits for any more. */
    static final class Abandoned extends Error {
        private static final long serialVersionUID = 1L;
    }

    public void begin(Activity next) {
        Thread current = Thread.currentThread();
        if (current == abandoned) {
            throw new Abandoned();
        }
        thread = current;
        calls++;
        activity = next;
    }

    /** Not for a {@code finally} block: a call that exhausts the heap must stay named. */
    public void end() {
        if (Thread.currentThread() == abandoned) {
            throw new Abandoned();
        }
        activity = null;
    }

    void abandon() {
        abandoned = thread;
        activity = null;
    }
}
