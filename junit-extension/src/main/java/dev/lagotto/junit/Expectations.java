package dev.lagotto.junit;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.NodeCheck;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.opentest4j.AssertionFailedError;

/** The annotations of one test method, as checks. */
final class Expectations {
    private final Method method;
    private final Declared declared;

    private Expectations(Method method) {
        this.method = method;
        this.declared = Declared.on(method);
    }

    static Expectations of(Method testMethod) {
        return new Expectations(testMethod);
    }

    static void refuseOn(Method lifecycleMethod) {
        if (!of(lifecycleMethod).isEmpty()) {
            throw new MisuseException(lifecycleMethod.getName()
                    + " is not a test, so its expectation would never be checked; move that to a test method");
        }
    }

    boolean isEmpty() {
        return !declared.hasExpectations();
    }

    /** Whether an expectation needs a recording, or the nearest {@link SpecializationTest} asks for one. */
    boolean needRecording(List<Object> testInstances) {
        for (ExpectSpecializations expectation : declared.ofNodes) {
            if (expectation.replacedAfterRunning().length > 0) {
                return true;
            }
        }
        SpecializationTest nearest = declared.test;
        for (int i = testInstances.size() - 1; i >= 0 && nearest == null; i--) {
            nearest = Declared.onClass(testInstances.get(i).getClass()).test;
        }
        return nearest != null && nearest.record();
    }

    /** Runs every check before it reports the first failure, so that a failure hides no misuse. */
    void check(Subjects subjects) {
        List<Failure> failures = new ArrayList<>();
        for (ExpectSpecializations expectation : declared.ofNodes) {
            WatchedNode node = NodeExpectation.select(expectation, subjects.nodes());
            NodeSnapshot snapshot = node.snapshot();
            for (NodeCheck check : NodeExpectation.checks(expectation)) {
                if (!check.holds(snapshot)) {
                    Failure failure = check.explain(snapshot);
                    failures.add(subjects.nodes().size() == 1 ? failure : failure.about(node.label()));
                }
            }
        }
        for (ExpectProgram expectation : declared.ofProgram) {
            TreeSnapshot tree = ProgramExpectation.select(expectation, subjects.contexts());
            for (Check<TreeSnapshot> check : ProgramExpectation.checks(expectation)) {
                if (!check.holds(tree)) {
                    failures.add(check.explain(tree));
                }
            }
        }
        if (!failures.isEmpty()) {
            throw errorFor(failures.get(0));
        }
    }

    private AssertionError errorFor(Failure failure) {
        Failure.Comparison values = failure.comparison();
        AssertionError error = values == null
                ? new AssertionFailedError(failure.message())
                : new AssertionFailedError(failure.message(), values.expected(), values.actual());
        // The test method has returned, so no real frame leads to it.
        Class<?> owner = method.getDeclaringClass();
        String file = owner.getNestHost().getSimpleName() + ".java";
        error.setStackTrace(
                new StackTraceElement[] {new StackTraceElement(owner.getName(), method.getName(), file, -1)});
        return error;
    }
}
