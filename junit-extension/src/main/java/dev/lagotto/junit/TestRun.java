package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.host.Exercise;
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
    private final NodesAndContexts subjects;
    private final String name;
    private final TestRecording recording;
    private boolean isFactory;
    private volatile boolean isChecked;
    private volatile boolean ranDynamicTest;

    TestRun(ExtensionContext context) {
        this(
                context,
                new Expectations(
                        context.getRequiredTestMethod(),
                        context.getRequiredTestInstances().getAllInstances()),
                new NodesAndContexts(context.getRequiredTestInstances().getAllInstances()));
    }

    private TestRun(ExtensionContext context, Expectations expectations, NodesAndContexts subjects) {
        this.context = context;
        this.expectations = expectations;
        this.subjects = subjects;
        this.name = nameOf(context);
        this.recording = new TestRecording(name, context);
    }

    /**
     * "com.example.AddTest.overflows", and after it the display names of each invocation of a class, of the method, and
     * of a dynamic test. The agent names tests by the same rule.
     */
    private static String nameOf(ExtensionContext context) {
        ExtensionContext parent = context.getParent().orElseThrow();
        if (context.getTestMethod().isEmpty() || parent.getTestMethod().isPresent()) {
            return nameOf(parent) + " " + context.getDisplayName();
        }
        return context.getRequiredTestClass().getName() + "."
                + context.getRequiredTestMethod().getName() + invocationsOfClasses(parent);
    }

    /** An invocation of a class template has the same class as its parent. */
    private static String invocationsOfClasses(ExtensionContext context) {
        ExtensionContext parent = context.getParent().orElse(null);
        if (parent == null || parent.getTestClass().isEmpty()) {
            return "";
        }
        boolean isInvocation = parent.getTestClass().equals(context.getTestClass());
        return invocationsOfClasses(parent) + (isInvocation ? " " + context.getDisplayName() : "");
    }

    void begin() {
        if (expectations.needRecording()) {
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
                Exercise exercise = Exercise.inTest();
                AutoCloseable entered = subjects.enterContext()) {
            subjects.noticeAssignments();
            T result = invocation.proceed();
            if (check) {
                isChecked = true;
                expectations.check(subjects);
            }
            return result;
        }
    }

    /** Another extension may pass a test that threw, or skip its method. Its expectations hold all the same. */
    @SuppressWarnings("try")
    void checkUnlessDone() {
        if (!isChecked && !isFactory) {
            try (TestRecording.Entered recorded = recording.enter()) {
                expectations.check(subjects);
            }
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
                List<NodeResult> outcomes = new ArrayList<>();
                for (WatchedNode node : subjects.nodes()) {
                    NodeResult outcome = node.outcome();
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
