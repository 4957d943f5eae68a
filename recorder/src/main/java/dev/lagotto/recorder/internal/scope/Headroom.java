package dev.lagotto.recorder.internal.scope;

import org.jspecify.annotations.Nullable;

/**
 * Keeps the recorder's work away from the end of a stack. Languages test their handling of stack overflows. One that
 * struck in mid-update would leave counts wrong, and one in a class initializer would break that class for good.
 */
public final class Headroom {
    // A frame takes some 130 bytes when it is compiled, and more before.
    private static final int FOR_BOOKKEEPING = 48;
    private static final int FOR_CLASS_LOADING = 256;
    private static final long PATIENCE_SECONDS = 10;

    private static volatile @Nullable Thread preparation;

    private Headroom() {}

    /** Throws {@link StackOverflowError} unless some kilobytes are left. To the program, its stack ends that much sooner. */
    public static void require() {
        descend(FOR_BOOKKEEPING);
        Thread preparing = preparation;
        if (preparing != null && !isAmple()) {
            await(preparing);
        }
    }

    /** Names a thread that initializes the classes which bookkeeping needs; null once it has. */
    public static void firstAwait(@Nullable Thread preparing) {
        preparation = preparing;
    }

    /** Whether some tens of kilobytes are left. */
    public static boolean isAmple() {
        try {
            descend(FOR_CLASS_LOADING);
            return true;
        } catch (StackOverflowError e) {
            return false;
        }
    }

    /** Does work that may load classes: on this thread if it has the stack for that, and else on a new one. */
    public static void run(Runnable work) {
        if (isAmple()) {
            work.run();
            return;
        }
        require();
        Thread helper = new Thread(null, work, "lagotto-fresh-stack", 0, false);
        helper.setDaemon(true);
        helper.start();
        await(helper);
    }

    private static void await(Thread helper) {
        boolean interrupted = Thread.interrupted();
        try {
            helper.join(PATIENCE_SECONDS * 1000);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (helper.isAlive()) {
            // It may be waiting for a lock of this thread's.
            throw new StackOverflowError();
        }
    }

    private static long descend(int frames) {
        return descend(frames, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    }

    /** Wide frames, since many narrow ones would take longer. */
    private static long descend(
            int frames,
            long a,
            long b,
            long c,
            long d,
            long e,
            long f,
            long g,
            long h,
            long i,
            long j,
            long k,
            long l) {
        if (frames == 0) {
            return a;
        }
        long below = descend(frames - 1, b, c, d, e, f, g, h, i, j, k, l, a);
        return (((((((((((below + a) ^ b) + c) ^ d) + e) ^ f) + g) ^ h) + i) ^ j) + k) ^ l;
    }
}
