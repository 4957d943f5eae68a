package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.internal.instrument.Installation;
import dev.lagotto.recorder.internal.scope.RunningTest;
import dev.lagotto.recorder.internal.scope.ThreadState;
import java.util.Optional;

/**
 * Names the test that a thread runs, for every recording that covers the thread. A thread that it starts meanwhile
 * works for the same test while that lasts. The agent and the JUnit extension do this for you. It starts no recording
 * and never attaches.
 */
public final class RecordedTest implements AutoCloseable {
    private final String name;
    private final RunningTest first;

    private RecordedTest(String name) {
        this.name = name;
        this.first = RunningTest.begin(name);
    }

    /** Attributes what the calling thread runs to a test, until the result is closed. */
    public static RecordedTest begin(String name) {
        if (name.isEmpty()) {
            throw new MisuseException("a test needs a name");
        }
        Installation.catchUpInPassing();
        return new RecordedTest(name);
    }

    /** The name of the innermost test that the calling thread runs. To begin it again under that name adds no row. */
    public static Optional<String> current() {
        String test = ThreadState.current().test();
        return test.isEmpty() ? Optional.empty() : Optional.of(test);
    }

    /** Attributes what another thread runs to this test as well, until that thread closes the result. */
    public Recording.Entry enter() {
        return new Recording.Entry(RunningTest.begin(name)::end);
    }

    /** Marks the test as failed, in the recordings that covered its start or cover the calling thread. */
    public void fail() {
        first.fail();
    }

    /** Ends the test. Any thread may do so. */
    @Override
    public void close() {
        first.end();
    }
}
