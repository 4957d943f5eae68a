package dev.lagotto.recorder.internal.platform;

import dev.lagotto.recorder.RecordedTest;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands before an {@code EngineExecutionListener}, and keeps a {@link RecordedTest} open while each test runs. */
public final class TestEvents implements InvocationHandler {
    // Shared, since the events of a suite pass the listeners of two engines.
    private static final Map<Object, RecordedTest> RUNNING = Collections.synchronizedMap(new IdentityHashMap<>());

    private final Object listener;
    private final PlatformApi api;

    private TestEvents(Object listener, PlatformApi api) {
        this.listener = listener;
        this.api = api;
    }

    /** Called by JUnit's rewritten code. A Platform that lacks the API runs its tests all the same. */
    public static Object around(Object listener, Class<?> type) {
        try {
            TestEvents events = new TestEvents(listener, new PlatformApi(type.getClassLoader()));
            return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, events);
        } catch (ReflectiveOperationException e) {
            System.err.println("Lagotto: tests get no rows of their own, since this JUnit Platform lacks " + e);
            return listener;
        }
    }

    static boolean anyIsRunning() {
        return !RUNNING.isEmpty();
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        try {
            if (method.getName().equals("executionFinished")) {
                end(arguments[0], arguments[1]);
            }
            Object result = method.invoke(listener, arguments);
            if (method.getName().equals("executionStarted")) {
                begin(arguments[0]);
            }
            return result;
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    private void begin(Object descriptor) throws ReflectiveOperationException {
        if (api.isTest(descriptor) && !RUNNING.containsKey(descriptor)) {
            RUNNING.put(descriptor, RecordedTest.begin(TestNames.of(api.pathTo(descriptor))));
        }
    }

    private void end(Object descriptor, Object result) throws ReflectiveOperationException {
        try (RecordedTest test = RUNNING.remove(descriptor)) {
            if (test != null && api.isFailure(result)) {
                test.fail();
            }
        }
    }
}
