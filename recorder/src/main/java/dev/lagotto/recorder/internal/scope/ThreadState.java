package dev.lagotto.recorder.internal.scope;

import dev.lagotto.recorder.internal.probe.SpareCells;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scopes that one thread has entered, the tests that it runs, and its current lane. */
public final class ThreadState {
    private static final ThreadLocal<ThreadState> CURRENT = new ThreadLocal<>();

    public final int id = Lane.currentThread();
    public final Lane idle = new Lane(this, "", "", List.of());
    public final SpareCells spareCells = new SpareCells();
    /** Set while the thread runs what is no part of the program, such as the checks of a library's assertions. */
    public boolean muted;

    private final WeakReference<Thread> thread = new WeakReference<>(Thread.currentThread());
    private final List<Scope> entered = new ArrayList<>();
    private final List<RunningTest> tests = new ArrayList<>();
    private @Nullable RunningTest inherited = RunningTest.INHERITED.get();
    private @Nullable Lane lane;

    private ThreadState() {}

    /** That of the calling thread. No other thread may call its methods. */
    public static ThreadState current() {
        ThreadState state = CURRENT.get();
        if (state == null) {
            state = new ThreadState();
            CURRENT.set(state);
        }
        return state;
    }

    /** Puts the thread under a scope. */
    public void enter(Scope scope) {
        entered.add(scope);
        leaveLane();
    }

    /** Undoes one {@link #enter}, and tells whether that was the last for this scope. */
    public boolean leave(Scope scope) {
        entered.remove(entered.lastIndexOf(scope));
        leaveLane();
        return !entered.contains(scope);
    }

    /** The test that the thread runs, or the empty string. */
    public String test() {
        RunningTest test = runningTest();
        return test == null ? "" : test.name;
    }

    /** The open scopes that cover the thread, oldest first. */
    public List<Scope> scopes() {
        return Scopes.covering(entered, ownTest() != null);
    }

    /** Where the thread counts unless it is muted, or null if no scope covers it. */
    public @Nullable Lane lane() {
        Lane current = lane;
        if (current == null || current.isRetired()) {
            Headroom.require();
            leaveLane();
            current = Scopes.newLane(this, runningTest());
            lane = current;
        }
        return current.sinks.isEmpty() ? null : current;
    }

    void begin(RunningTest test) {
        RunningTest outer = ownTest();
        // The extension begins again the test that the Platform has begun.
        if (outer == null || !outer.name.equals(test.name)) {
            tests.add(test);
            RunningTest.INHERITED.set(test);
            leaveLane();
        }
    }

    void dropEndedTests() {
        RunningTest.INHERITED.set(runningTest());
        if (lane != null && lane.isRetired()) {
            leaveLane();
        }
    }

    boolean hasEnded() {
        Thread live = thread.get();
        return live == null || !live.isAlive();
    }

    private @Nullable RunningTest runningTest() {
        if (inherited != null && inherited.ended) {
            inherited = null;
        }
        RunningTest own = ownTest();
        return own != null ? own : inherited;
    }

    private @Nullable RunningTest ownTest() {
        while (!tests.isEmpty() && tests.get(tests.size() - 1).ended) {
            tests.remove(tests.size() - 1);
        }
        return tests.isEmpty() ? null : tests.get(tests.size() - 1);
    }

    private void leaveLane() {
        Lane old = lane;
        if (old != null) {
            lane = null;
            Scopes.left(old);
        }
    }
}
