package dev.lagotto.verifier.internal.watch;

import dev.lagotto.introspection.internal.host.Exercise;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs work that calls the user's code, and gives up on it when one call takes too long. */
public final class Watchdog {
    public static final Duration DEFAULT_LIMIT = Duration.ofSeconds(10);

    private static final long POLL_MILLIS = 50;
    private static final long GRACE_MILLIS = 500;

    private final Duration limit;
    private final boolean isMetered;
    private final List<Watched> lanes = new CopyOnWriteArrayList<>();

    private static final class Watched {
        final Lane lane = new Lane();
        int calls;
        Duration stuck = Duration.ZERO;

        @Nullable
        Meter meter;
    }

    public Watchdog(Duration limit) {
        this(limit, false);
    }

    private Watchdog(Duration limit, boolean isMetered) {
        this.limit = limit;
        this.isMetered = isMetered;
    }

    /** For a short limit: it counts only the time that a call computes or sleeps, and halts one that fills the heap. */
    public static Watchdog metered(Duration limit) {
        return new Watchdog(limit, true);
    }

    /** A lane serves one thread at a time. */
    public Lane lane() {
        Watched watched = new Watched();
        lanes.add(watched);
        return watched.lane;
    }

    /**
     * Runs the work on a thread of its own, which is left behind if it cannot be stopped.
     *
     * @throws Halt if a call outlasts the limit or exhausts the heap
     * @throws CancellationException if this thread is interrupted, which it then stays
     */
    public <R> R run(Supplier<R> work) {
        FutureTask<R> task = new FutureTask<>(() -> exercise(work));
        Thread worker = daemon(task);
        Thread hook = nameTheCallOnExit();
        try {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            worker.start();
            Halt halt = watch(worker);
            if (halt != null) {
                stop(worker);
                throw halt;
            }
            return task.get();
        } catch (InterruptedException e) {
            stop(worker);
            throw interrupted();
        } catch (ExecutionException e) {
            throw passOn(e);
        } finally {
            remove(hook);
        }
    }

    /** Runs the work on this thread. A call that hangs is named on standard error, and ended if the JVM can. */
    public <R> R runHere(Supplier<R> work) {
        Thread caller = Thread.currentThread();
        AtomicReference<@Nullable Halt> halted = new AtomicReference<>();
        CountDownLatch left = new CountDownLatch(1);
        Thread sentinel = daemon(() -> guard(caller, halted, left));
        Thread hook = nameTheCallOnExit();
        sentinel.start();
        try {
            return exercise(work);
        } catch (Lane.Abandoned | ThreadDeath e) {
            Halt halt = halted.get();
            if (halt == null) {
                throw e instanceof Lane.Abandoned ? interrupted() : passOn(e);
            }
            Thread.interrupted();
            throw halt;
        } finally {
            left.countDown();
            sentinel.interrupt();
            remove(hook);
        }
    }

    /** A thread that cannot keep the JVM alive. */
    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "lagotto-verifier");
        thread.setDaemon(true);
        return thread;
    }

    private void guard(Thread caller, AtomicReference<@Nullable Halt> halted, CountDownLatch left) {
        try {
            Halt halt = null;
            while (halt == null && !caller.isInterrupted()) {
                Thread.sleep(POLL_MILLIS);
                halt = poll();
            }
            halted.set(halt);
            abandonAll();
            if (halt != null) {
                System.err.println("Lagotto: " + halt.activity().describe() + " " + halt.reason() + ".");
                caller.interrupt();
                if (!left.await(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
                    kill(caller);
                }
            }
        } catch (InterruptedException finished) {
            // The work has ended.
        }
    }

    @SuppressWarnings("try")
    private <R> R exercise(Supplier<R> work) {
        try (Exercise unused = Exercise.onThisThread()) {
            return work.get();
        } catch (OutOfMemoryError e) {
            for (Watched watched : lanes) {
                Activity activity = watched.lane.activity;
                if (activity != null) {
                    watched.lane.activity = null;
                    throw new Halt("exhausted the heap", activity, e.getStackTrace());
                }
            }
            throw e;
        }
    }

    private @Nullable Halt watch(Thread worker) throws InterruptedException {
        Halt halt = null;
        while (halt == null) {
            worker.join(POLL_MILLIS);
            if (!worker.isAlive()) {
                break;
            }
            halt = poll();
        }
        return halt;
    }

    /** Polls are counted, not the clock, so that a debugger or a machine that pauses all threads fails nothing. */
    private @Nullable Halt poll() {
        for (Watched watched : lanes) {
            Lane lane = watched.lane;
            Activity activity = lane.activity;
            Thread thread = lane.thread;
            if (activity == null || thread == null || lane.calls != watched.calls) {
                watched.calls = lane.calls;
                watched.stuck = Duration.ZERO;
                watched.meter = null;
                continue;
            }
            String reason = charge(watched, thread, limit.multipliedBy(activity.patience()));
            if (reason != null) {
                return new Halt(reason, activity, thread.getStackTrace());
            }
        }
        return null;
    }

    /** Adds a poll to a call that is still running, and returns the reason to halt it, if there is one. */
    private @Nullable String charge(Watched watched, Thread thread, Duration allowed) {
        Duration poll = Duration.ofMillis(POLL_MILLIS);
        if (isMetered && watched.meter == null) {
            watched.meter = new Meter(thread);
        }
        Meter meter = watched.meter;
        watched.stuck = watched.stuck.plus(meter == null ? poll : meter.spentIn(poll));
        if (meter != null && meter.isGreedy()) {
            return "took too much memory";
        }
        long millis = allowed.toMillis();
        return watched.stuck.compareTo(allowed) < 0
                ? null
                : "did not return within " + (millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms");
    }

    /** Returns the threads that are in a call. */
    private List<Thread> abandonAll() {
        List<Thread> busy = new ArrayList<>();
        for (Watched watched : lanes) {
            Activity activity = watched.lane.activity;
            Thread thread = watched.lane.thread;
            watched.lane.abandon();
            if (activity != null && thread != null) {
                busy.add(thread);
                daemon(activity::cancel).start();
            }
        }
        return busy;
    }

    private void stop(Thread worker) {
        Set<Thread> threads = new LinkedHashSet<>(abandonAll());
        threads.add(worker);
        threads.forEach(Thread::interrupt);
        try {
            for (Thread thread : threads) {
                thread.join(GRACE_MILLIS);
                if (thread.isAlive() && kill(thread)) {
                    thread.join(10 * GRACE_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Nothing else ends a plain loop. From Java 20 on nothing does, and the thread runs until the JVM exits. */
    private static boolean kill(Thread thread) {
        try {
            Thread.class.getMethod("stop").invoke(thread);
            return true;
        } catch (ReflectiveOperationException unsupported) {
            return false;
        }
    }

    private Thread nameTheCallOnExit() {
        Thread hook = new Thread(() -> {
            for (Watched watched : lanes) {
                Activity activity = watched.lane.activity;
                if (activity != null) {
                    System.err.println("Lagotto: the JVM exits during " + activity.describe() + ".");
                }
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        return hook;
    }

    private static void remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook is running.
        }
    }

    private static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("The verifier was interrupted, so it has no result.");
    }

    /** What another thread threw, to be thrown on this one. */
    public static RuntimeException passOn(ExecutionException failure) {
        return passOn(Objects.requireNonNull(failure.getCause()));
    }

    /** The worker's frames end in its own start, so the caller's are added. */
    private static RuntimeException passOn(Throwable thrown) {
        if (!(thrown instanceof Halt)) {
            thrown.setStackTrace(
                    Stream.concat(Arrays.stream(thrown.getStackTrace()), Arrays.stream(new Throwable().getStackTrace()))
                            .toArray(StackTraceElement[]::new));
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }
}
