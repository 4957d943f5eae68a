package dev.lagotto.recorder.internal.scope;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thread's stay in a test. Any thread may end it. */
public final class RunningTest {
    /** A thread that is started during a test works for it while that lasts. */
    static final InheritableThreadLocal<@Nullable RunningTest> INHERITED = new InheritableThreadLocal<>();

    final String name;
    volatile boolean ended;

    // Guarded by Scopes.LOCK.
    final Set<Lane> lanes = new HashSet<>();
    private List<Scope> scopes;

    private RunningTest(String name, List<Scope> scopes) {
        this.name = name;
        this.scopes = scopes;
    }

    /** Names the test that the calling thread runs from now on. */
    public static RunningTest begin(String name) {
        ThreadState thread = ThreadState.current();
        RunningTest test = new RunningTest(name, thread.scopes());
        thread.begin(test);
        test.note(false);
        return test;
    }

    /** Marks the test as failed, in the scopes that covered its start or cover the calling thread. */
    public void fail() {
        note(true);
    }

    public void end() {
        synchronized (Scopes.LOCK) {
            ended = true;
            for (Lane lane : lanes) {
                lane.retire();
            }
            lanes.clear();
            scopes = List.of();
        }
        ThreadState.current().dropEndedTests();
    }

    private void note(boolean failed) {
        synchronized (Scopes.LOCK) {
            Set<Scope> concerned = new HashSet<>(scopes);
            concerned.addAll(ThreadState.current().scopes());
            for (Scope scope : concerned) {
                scope.noteTest(name, failed);
            }
        }
    }
}
