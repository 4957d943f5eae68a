package dev.lagotto.junit;

import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.recorder.Recording;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.platform.commons.support.AnnotationSupport;

/** Tells the recorder which test runs, and records the test if it asks. With no agent and no such test, it is idle. */
final class TestRecording {
    private static final boolean HAS_AGENT = System.getProperty("lagotto.agent") != null;
    private static final String PARALLEL = "junit.jupiter.execution.parallel.enabled";

    private final String testName;
    private final ExtensionContext context;
    private final boolean isParallel;
    private @Nullable Recording recording;
    private boolean isBorrowed;

    TestRecording(String testName, ExtensionContext context) {
        this.testName = testName;
        this.context = context;
        this.isParallel = Boolean.parseBoolean(
                context.getConfigurationParameter(PARALLEL).orElse("").strip());
    }

    /** JUnit runs the tests of an isolated class one by one, and no other beside them. */
    private static boolean isIsolated(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getElement(), Isolated.class)
                || context.getParent().filter(TestRecording::isIsolated).isPresent();
    }

    /** A dynamic test counts toward the recording of its factory, which its lambda may hold. */
    void beginBelow(TestRecording factory) {
        recording = factory.recording;
        isBorrowed = true;
    }

    /** The recording of this test, started now if need be. It covers other threads too, unless they run other tests. */
    Recording require() {
        if (recording == null) {
            recording = isParallel && !isIsolated(context) ? Recording.forParallelTest() : Recording.start();
        }
        return recording;
    }

    /** Counts what this thread does toward the test, until the result is closed. Null if nothing records. */
    @Nullable
    Entered enter() {
        // In a parallel run, the recordings of other tests must know that this thread is taken.
        if (recording == null && !HAS_AGENT && !isParallel) {
            return null;
        }
        Recording.Entry entry = recording == null ? null : recording.enter();
        return new Entered(entry, RecordedTest.begin(testName));
    }

    void end(Summary summary) {
        if (recording != null && !isBorrowed) {
            recording.close();
            // The agent has counted the same, and writes its own file.
            if (!HAS_AGENT) {
                summary.add(recording.data());
            }
        }
    }

    record Entered(Recording.@Nullable Entry entry, RecordedTest test) implements AutoCloseable {
        @Override
        public void close() {
            test.close();
            if (entry != null) {
                entry.close();
            }
        }
    }
}
