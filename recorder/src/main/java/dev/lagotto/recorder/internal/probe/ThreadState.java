package dev.lagotto.recorder.internal.probe;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scopes that one thread has entered, the tests that it runs, and its current lane. */
public final class ThreadState {
    private static final ThreadLocal<ThreadState> CURRENT = new ThreadLocal<>();

    private final List<Scope> entered = new ArrayList<>();
    private final List<String> tests = new ArrayList<>();
    private @Nullable Lane lane;
    private boolean suspended;

    private ThreadState() {}

    /** That of the calling thread. No other thread may use it. */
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

    /** Names the test that the thread runs from now on. */
    public void beginTest(String name) {
        tests.add(name);
        leaveLane();
        noteTest(name, false);
    }

    /** Undoes one {@link #beginTest}. */
    public void endTest(String name) {
        tests.remove(tests.lastIndexOf(name));
        leaveLane();
    }

    /** The test that the thread runs, or the empty string. */
    public String test() {
        return tests.isEmpty() ? "" : tests.get(tests.size() - 1);
    }

    /** Tells the scopes that cover the thread about a test. */
    public void noteTest(String name, boolean failed) {
        synchronized (Scopes.LOCK) {
            for (Scope scope : scopes()) {
                scope.sink().tally().attribution.noteTest(name, failed);
            }
        }
    }

    /** The open scopes that cover the thread, oldest first. */
    public List<Scope> scopes() {
        return Scopes.covering(entered);
    }

    /** Where the thread counts, or null if it does not. */
    @Nullable
    Lane lane() {
        if (suspended) {
            return null;
        }
        Lane current = lane;
        if (current == null || current.isRetired()) {
            leaveLane();
            current = Scopes.newLane(test(), entered);
            lane = current;
        }
        return current.sinks.isEmpty() ? null : current;
    }

    /** What the language runs to answer a question of Lagotto's is not part of the program. */
    void suspend(boolean now) {
        suspended = now;
        if (lane != null && now) {
            lane.suspend();
        } else if (lane != null) {
            lane.resume();
        }
    }

    private void leaveLane() {
        if (lane != null) {
            Scopes.drop(lane);
            lane = null;
        }
    }
}
