package dev.lagotto.junit;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.node.NodeCheck;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** The annotations of one test method and its classes, as checks. */
final class Expectations {
    private final Method method;
    private final List<ExpectSpecializations> ofNodes = new ArrayList<>();
    private final List<ExpectProgram> ofProgram = new ArrayList<>();
    private @Nullable SpecializationTest settings;

    /** Takes the test's instance and those around it, the outermost first. */
    Expectations(Method method, List<Object> testInstances) {
        this.method = method;
        Method declaration = method;
        for (Object instance : testInstances) {
            TestClass testClass = TestClass.of(instance.getClass());
            testClass.refuseMisplaced();
            add(testClass.ofNodes, testClass.ofProgram, testClass.settings);
            declaration = testClass.expectationsOf(method);
        }
        add(
                Marks.findAll(declaration, ExpectSpecializations.class),
                Marks.findAll(declaration, ExpectProgram.class),
                Marks.find(method, SpecializationTest.class));
    }

    private void add(
            List<ExpectSpecializations> nodes, List<ExpectProgram> program, @Nullable SpecializationTest nearer) {
        ofNodes.addAll(nodes);
        ofProgram.addAll(program);
        settings = nearer == null ? settings : nearer;
    }

    boolean isEmpty() {
        return ofNodes.isEmpty() && ofProgram.isEmpty();
    }

    /** Whether an expectation needs a recording, or the nearest {@link SpecializationTest} asks for one. */
    boolean needRecording() {
        for (ExpectSpecializations expectation : ofNodes) {
            if (expectation.replacedAfterRunning().length > 0) {
                return true;
            }
        }
        return settings != null && settings.record();
    }

    /** Runs every check before it reports the first failure, so that a failure hides no misuse. */
    void check(NodesAndContexts subjects) {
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
