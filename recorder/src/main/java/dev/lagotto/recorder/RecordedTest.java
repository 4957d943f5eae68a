package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.internal.probe.ThreadState;
import java.util.Optional;

/**
 * Names the test that a thread runs, for every recording that covers the thread. The JUnit extension does this for
 * you. It starts no recording and never attaches.
 */
public final class RecordedTest implements AutoCloseable {
    private final String name;
    private final Recording.Entry first;

    private RecordedTest(String name) {
        this.name = name;
        this.first = enter(name);
    }

    /** Attributes what the calling thread runs to a test, until it closes the result. */
    public static RecordedTest begin(String name) {
        if (name.isEmpty()) {
            throw new MisuseException("a test needs a name");
        }
        return new RecordedTest(name);
    }

    /** The name of the innermost test that the calling thread runs. To begin it again under that name adds no row. */
    public static Optional<String> current() {
        String test = ThreadState.current().test();
        return test.isEmpty() ? Optional.empty() : Optional.of(test);
    }

    /** Attributes what another thread runs to this test as well, until that thread closes the result. */
    public Recording.Entry enter() {
        return enter(name);
    }

    /** Marks the test as failed, in the recordings that cover the calling thread. */
    public void fail() {
        ThreadState.current().noteTest(name, true);
    }

    /** Ends the test. Call it on the thread that began it. */
    @Override
    public void close() {
        first.close();
    }

    private static Recording.Entry enter(String name) {
        ThreadState thread = ThreadState.current();
        thread.beginTest(name);
        return new Recording.Entry(() -> thread.endTest(name));
    }
}
