package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.recorder.internal.instrument.Installation;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.scope.Headroom;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.ThreadState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link Errand}s in order, on a thread of its own. They call {@code getSourceSection()} and {@code getName()},
 * which Truffle allows on any thread. On the program's own, they could throw into it, block it or overflow its stack.
 */
@SuppressWarnings("NonAtomicVolatileUpdate") // They are written under the lock, and volatile only for readers.
public final class Locator extends Thread {
    private static final int MOST_WAITING = 50_000;
    private static final int MOST_HUNG_IN_A_CLASS = 3;
    private static final long NAP_NANOS = 2_000_000;
    private static final int NAPS_BEFORE_SLEEP = 50;
    private static final long PATIENCE_BLOCKED_MILLIS = 500;
    private static final long PATIENCE_RUNNING_MILLIS = 10_000;
    private static final long POLL_MILLIS = 20;

    /** Guards the fields below. It may be taken under {@link Scopes#LOCK}. */
    private static final Object QUEUE = new Object();

    private static final Deque<Errand> WAITING = new ArrayDeque<>();
    /** The threads that were given up, while they still wait for the language. */
    private static volatile List<Locator> hung = List.of();

    private static @Nullable Locator current;
    private static volatile long asked;
    private static volatile long done;
    private static int listeners;
    private static boolean asleep;

    private final Questions questions = new Questions();
    private volatile @Nullable Errand errand;

    private Locator() {
        super(null, null, "lagotto-locator", 0, false);
        setDaemon(true);
        setContextClassLoader(Locator.class.getClassLoader());
    }

    /** Starts the thread unless it runs. */
    public static void launch() {
        synchronized (QUEUE) {
            if (current == null) {
                current = new Locator();
                current.start();
            }
        }
    }

    public static void ask(Errand errand) {
        synchronized (QUEUE) {
            WAITING.add(errand);
            asked++;
            if (asleep) {
                asleep = false;
                LockSupport.unpark(current);
            }
        }
    }

    /** How many errands were asked for so far. */
    public static long asked() {
        return asked;
    }

    public static boolean hasDone(long errands) {
        return done >= errands;
    }

    /** Holds up a thread that makes nodes faster than they are placed, since waiting errands keep their nodes alive. */
    public static void keepUp() {
        if (asked - done > MOST_WAITING && Headroom.isAmple()) {
            await();
        }
    }

    /** Waits for the errands so far. One that hangs in the language is given up. Not under {@link Scopes#LOCK}. */
    public static void await() {
        long goal = asked;
        if (hasDone(goal) || Thread.currentThread() instanceof Locator) {
            return;
        }
        boolean interrupted = false;
        synchronized (QUEUE) {
            listeners++;
            LockSupport.unpark(current);
            long progress = done;
            for (long stalled = 0; !hasDone(goal); ) {
                long start = System.nanoTime();
                try {
                    QUEUE.wait(POLL_MILLIS);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
                // A pause of the whole JVM counts as one poll.
                stalled =
                        progress != done ? 0 : stalled + Math.min(POLL_MILLIS, (System.nanoTime() - start) / 1_000_000);
                progress = done;
                if (current != null && current.seemsHung(stalled)) {
                    giveUp(current);
                    stalled = 0;
                }
            }
            listeners--;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Stops a language that runs one of the program's nodes to answer a question: that would change the node. */
    @SuppressWarnings("ReferenceEquality")
    public static void refuseToRun(Node host, Call call) {
        if (Thread.currentThread() instanceof Locator locator && !call.isUncached()) {
            Errand about = locator.errand;
            if (host.getParent() != null || host instanceof RootNode || (about != null && about.node() == host)) {
                throw new Refusal();
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean isKnownToHang(Questions.Question question) {
        int inItsClass = 0;
        for (Locator other : hung) {
            Questions.Question stuck = other == Thread.currentThread() ? null : other.questions.asked;
            if (stuck != null && stuck.ofName() == question.ofName()) {
                if (stuck.node() == question.node()) {
                    return true;
                }
                inItsClass += stuck.node().getClass() == question.node().getClass() ? 1 : 0;
            }
        }
        return inItsClass >= MOST_HUNG_IN_A_CLASS;
    }

    @Override
    public void run() {
        ThreadState.current().muted = true;
        while (takeNext()) {
            try {
                Objects.requireNonNull(errand).run(questions);
            } catch (Throwable anything) {
                // A section that does not fit its source, say. The place stays unknown.
                questions.forget();
            }
        }
    }

    /** Finishes the last errand. False if this thread was given up. */
    private boolean takeNext() {
        for (int naps = 0; ; naps++) {
            synchronized (QUEUE) {
                if (current != this) {
                    List<Locator> rest = new ArrayList<>(hung);
                    rest.remove(this);
                    hung = rest;
                    return false;
                }
                done += errand == null ? 0 : 1;
                errand = WAITING.poll();
                if (errand != null) {
                    return true;
                }
                if (listeners > 0) {
                    QUEUE.notifyAll();
                }
                asleep = naps >= NAPS_BEFORE_SLEEP;
            }
            questions.forget();
            if (naps == 1) {
                Installation.catchUpInPassing();
            }
            // A test may interrupt all threads.
            Thread.interrupted();
            // While nodes keep coming, naps spare the program a wake-up call for each.
            LockSupport.parkNanos(naps >= NAPS_BEFORE_SLEEP ? Long.MAX_VALUE : NAP_NANOS);
        }
    }

    private boolean seemsHung(long stalledMillis) {
        return errand != null
                && (stalledMillis >= PATIENCE_RUNNING_MILLIS
                        || (stalledMillis >= PATIENCE_BLOCKED_MILLIS
                                && questions.asked != null
                                && getState() != State.RUNNABLE));
    }

    /** The errand is tried again without the node that hung, so that a hanging name does not cost the lines too. */
    private static void giveUp(Locator stuck) {
        List<Locator> more = new ArrayList<>(hung);
        more.add(stuck);
        hung = more;
        if (stuck.questions.asked != null) {
            WAITING.addFirst(Objects.requireNonNull(stuck.errand));
        } else {
            done++;
        }
        current = null;
        launch();
    }

    private static final class Refusal extends Error {
        private static final long serialVersionUID = 1;

        Refusal() {
            super("Lagotto asked where a node is, and that must not execute the program", null, false, false);
        }
    }
}
