package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.Recording;
import java.lang.reflect.Method;
import java.util.Objects;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Connects JUnit's callbacks to a {@link TestRun}. Each of Lagotto's annotations registers it, so that none is ever
 * ignored. What is bound to a thread happens in the interceptors: only they are sure to run on the test's thread.
 */
final class SpecializationExtension
        implements BeforeEachCallback,
                AfterTestExecutionCallback,
                AfterEachCallback,
                ParameterResolver,
                InvocationInterceptor {
    static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(SpecializationExtension.class);

    @Override
    public void beforeEach(ExtensionContext context) {
        TestRun run = new TestRun(context);
        context.getStore(NAMESPACE).put(TestRun.class, run);
        run.begin();
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        if (context.getExecutionException().isEmpty()) {
            runOf(context).checkUnlessDone();
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        // There is none if another extension failed before this one's turn.
        if (context.getStore(NAMESPACE).get(TestRun.class) instanceof TestRun run) {
            run.end(context.getExecutionException().orElse(null));
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Recording.class
                || parameter.isAnnotated(NodeUnderTest.class)
                || parameter.isAnnotated(ContextUnderTest.class);
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (context.getStore(NAMESPACE).get(TestRun.class) instanceof TestRun run) {
            return run.resolve(parameter);
        }
        throw new MisuseException("Lagotto makes this for one test, so it cannot go to a constructor, @BeforeAll or"
                + " @AfterAll. Move it to a parameter of the test method or of a @BeforeEach method.");
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        runOf(context).proceed(invocation);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        runOf(context).proceed(invocation);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        runOf(context).proceedAndCheck(invocation);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        runOf(context).proceedAndCheck(invocation);
    }

    @Override
    public <T> T interceptTestFactoryMethod(
            Invocation<T> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        return runOf(context).proceedAsFactory(invocation);
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext test, ExtensionContext context) throws Throwable {
        runOf(context).runDynamicTest(invocation, context);
    }

    private static TestRun runOf(ExtensionContext context) {
        return (TestRun) Objects.requireNonNull(context.getStore(NAMESPACE).get(TestRun.class));
    }
}
