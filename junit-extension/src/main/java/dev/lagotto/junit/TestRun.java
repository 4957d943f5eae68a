package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.Recording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor.Invocation;
import org.junit.jupiter.api.extension.ParameterContext;
import org.opentest4j.TestAbortedException;

/** One test, from its set-up to its report. A dynamic test has a run of its own, below that of its factory. */
final class TestRun {
    private final ExtensionContext context;
    private final Expectations expectations;
    private final Subjects subjects;
    private final String name;
    private final TestRecording recording;
    private boolean isFactory;
    private volatile boolean ranDynamicTest;

    TestRun(ExtensionContext context) {
        this(
                context,
                Expectations.of(context.getRequiredTestMethod()),
                new Subjects(context.getRequiredTestInstances().getAllInstances()));
    }

    private TestRun(ExtensionContext context, Expectations expectations, Subjects subjects) {
        this.context = context;
        this.expectations = expectations;
        this.subjects = subjects;
        this.name = nameOf(context);
        this.recording = new TestRecording(name, context);
    }

    /** "com.example.AddTest.overflows", and after it the display names of an invocation or a dynamic test. */
    private static String nameOf(ExtensionContext context) {
        ExtensionContext parent = context.getParent().orElseThrow();
        boolean isMethod =
                context.getTestMethod().isPresent() && parent.getTestMethod().isEmpty();
        return isMethod
                ? context.getRequiredTestClass().getName() + "."
                        + context.getRequiredTestMethod().getName()
                : nameOf(parent) + " " + context.getDisplayName();
    }

    void begin() {
        if (expectations.needRecording(subjects.testInstances)) {
            recording.require();
        }
        subjects.fillFields();
    }

    Object resolve(ParameterContext parameter) {
        return parameter.getParameter().getType() == Recording.class
                ? recording.require()
                : subjects.resolve(parameter);
    }

    <T> T proceed(Invocation<T> invocation) throws Throwable {
        return proceed(invocation, false);
    }

    void proceedAndCheck(Invocation<Void> invocation) throws Throwable {
        proceed(invocation, true);
    }

    <T> T proceedAsFactory(Invocation<T> invocation) throws Throwable {
        isFactory = true;
        return proceed(invocation, false);
    }

    @SuppressWarnings("try") // The resources are only there to be left again.
    private <T> T proceed(Invocation<T> invocation, boolean check) throws Throwable {
        try (TestRecording.Entered recorded = recording.enter();
                AutoCloseable entered = subjects.enterContext()) {
            subjects.adoptAssignedNodes();
            T result = invocation.proceed();
            if (check) {
                expectations.check(subjects);
            }
            return result;
        }
    }

    void runDynamicTest(Invocation<Void> invocation, ExtensionContext dynamicTest) throws Throwable {
        ranDynamicTest = true;
        // The dynamic tests of one factory share its fields, so they take turns if any holds a node.
        synchronized (subjects.isEmpty() ? invocation : this) {
            TestRun run = new TestRun(dynamicTest, expectations, subjects.forDynamicTest());
            Throwable failure = null;
            try {
                run.recording.beginBelow(recording);
                run.subjects.fillFields();
                run.proceedAndCheck(invocation);
            } catch (Throwable thrown) {
                failure = thrown;
                throw thrown;
            } finally {
                run.end(failure);
            }
        }
    }

    void end(@Nullable Throwable thrown) {
        boolean failed = thrown != null && !(thrown instanceof TestAbortedException);
        Summary summary = Summary.of(context);
        try (TestRecording.Entered recorded = recording.enter()) {
            if (thrown != null && failed) {
                if (recorded != null) {
                    recorded.test().fail();
                }
                NodeStates.attach(thrown, name, subjects.nodes());
            }
            if (!isFactory) {
                List<Outcome> outcomes = new ArrayList<>();
                for (WatchedNode node : subjects.nodes()) {
                    Outcome outcome = node.outcome();
                    context.publishReportEntry(outcome.toReportEntry());
                    outcomes.add(outcome);
                }
                summary.add(name, failed, outcomes);
            } else if (thrown == null && !ranDynamicTest && !expectations.isEmpty()) {
                throw new MisuseException(name + " made no dynamic test, so its expectations were never checked");
            }
        } finally {
            recording.end(summary);
            subjects.release();
        }
    }
}
