package dev.lagotto.junit;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Failure;
import dev.lagotto.assertions.internal.NodeCheck;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.commons.support.AnnotationSupport;
import org.opentest4j.AssertionFailedError;

/** The annotations of one test method, as checks. */
final class Expectations {
    private final Method method;
    private final List<ExpectSpecializations> ofNodes;
    private final List<ExpectProgram> ofProgram;

    private Expectations(Method method) {
        this.method = method;
        this.ofNodes = AnnotationSupport.findRepeatableAnnotations(method, ExpectSpecializations.class);
        this.ofProgram = AnnotationSupport.findRepeatableAnnotations(method, ExpectProgram.class);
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
        return ofNodes.isEmpty() && ofProgram.isEmpty();
    }

    boolean needRecording() {
        for (ExpectSpecializations expectation : ofNodes) {
            if (expectation.replacedAfterRunning().length > 0) {
                return true;
            }
        }
        return false;
    }

    /** Runs every check before it reports the first failure, so that a failure hides no misuse. */
    void check(Subjects subjects) {
        List<Failure> failures = new ArrayList<>();
        for (ExpectSpecializations expectation : ofNodes) {
            WatchedNode node = NodeExpectation.select(expectation, subjects.nodes());
            NodeSnapshot snapshot = node.snapshot();
            for (NodeCheck check : NodeExpectation.checks(expectation)) {
                if (!check.holds(snapshot)) {
                    Failure failure = check.explain(snapshot);
                    failures.add(subjects.nodes().size() == 1 ? failure : failure.about(node.label()));
                }
            }
        }
        for (ExpectProgram expectation : ofProgram) {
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
