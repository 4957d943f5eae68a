package dev.lagotto.verifier.internal.watch;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * What one thread has spent since a call began to look stuck. A short limit needs this: other threads, the collector
 * and class loading all stretch a call's time on the clock.
 */
final class Meter {
    /** A thread that waits in native code seems to run, and uses nothing. So a poll always counts for this part. */
    private static final int LEAST_PART_OF_A_POLL = 20;

    /** Far more than a call on small values needs, and little enough for the heap to last on every core. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory()
            / Math.max(4, Math.min(16, 2 * Runtime.getRuntime().availableProcessors()));

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Thread thread;
    private long nanos;
    private long classes;
    private long bytes;
    private long allocated;

    Meter(Thread thread) {
        this.thread = thread;
        spentIn(Duration.ZERO);
        allocated = 0;
    }

    /** The part of the last poll that the thread computed or slept. */
    @SuppressWarnings("deprecation") // threadId() needs Java 19.
    Duration spentIn(Duration poll) {
        long nanosNow = threads.isThreadCpuTimeSupported() ? threads.getThreadCpuTime(thread.getId()) : -1;
        long classesNow = ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount();
        long bytesNow = threads instanceof com.sun.management.ThreadMXBean counting
                ? counting.getThreadAllocatedBytes(thread.getId())
                : 0;
        Thread.State state = thread.getState();
        boolean sleeps = state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
        long spent = sleeps || nanosNow < 0 ? poll.toNanos() : nanosNow - nanos;
        if (classesNow != classes && !sleeps) {
            spent /= 4;
        }
        allocated += bytesNow - bytes;
        nanos = nanosNow;
        classes = classesNow;
        bytes = bytesNow;
        return Duration.ofNanos(Math.max(spent, poll.toNanos() / LEAST_PART_OF_A_POLL));
    }

    /** Whether the call is on its way to taking the heap from all others. Garbage alone is no such case. */
    boolean isGreedy() {
        Runtime runtime = Runtime.getRuntime();
        return allocated > MOST_BYTES && runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
    }
}
