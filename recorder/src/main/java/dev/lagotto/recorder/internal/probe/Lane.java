package dev.lagotto.recorder.internal.probe;

import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of one thread's life in which its test, and the recordings that cover it, stay the same. When they change
 * the lane is retired. Its cells then no longer match, and nodes get new ones as they run.
 */
final class Lane {
    private static final long NOBODY = -1;

    final long thread;
    final String threadName;
    final String test;
    final List<Sink> sinks;
    private final WeakReference<@Nullable Thread> reference;

    /** The thread that may count in this lane now. Not volatile: the fast path reads it. */
    long owner;

    private volatile boolean retired;
    private volatile boolean left;

    Lane(@Nullable Thread thread, String test, List<Sink> sinks) {
        this.thread = thread == null ? NOBODY : thread.getId();
        this.threadName = thread == null ? "" : thread.getName();
        this.test = test;
        this.sinks = sinks;
        this.reference = new WeakReference<>(thread);
        this.owner = this.thread;
        this.retired = thread == null;
    }

    /** An id, since a reference would keep a dead thread's class loader alive. */
    static long currentThread() {
        return Thread.currentThread().getId();
    }

    /** Whether this lane holds counts whose thread and test have been noted already. */
    boolean isPooled() {
        return thread == NOBODY;
    }

    boolean feeds(Sink sink) {
        return sinks.contains(sink);
    }

    boolean runsBeside(Lane other) {
        return thread != other.thread && !retired;
    }

    void retire() {
        retired = true;
        owner = NOBODY;
    }

    /** The lane's own thread has moved on. */
    void leave() {
        retire();
        left = true;
    }

    boolean isRetired() {
        return retired;
    }

    /** Whether no count can change any more. The thread of a lane that is only retired may be in mid-increment. */
    boolean isFinished() {
        Thread live = left ? null : reference.get();
        return live == null || !live.isAlive();
    }

    /** Stops counting while Lagotto itself calls into the language. */
    void suspend() {
        owner = NOBODY;
    }

    void resume() {
        synchronized (Scopes.LOCK) {
            owner = retired ? NOBODY : thread;
        }
    }
}
