package dev.lagotto.recorder.internal.platform;

import dev.lagotto.recorder.RecordedTest;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Names the tests that JUnit 4 runs without the Platform, as mx and Surefire's own provider do. */
public final class JUnit4Events {
    private static final Map<Object, RecordedTest> RUNNING = new ConcurrentHashMap<>();

    private JUnit4Events() {}

    /** Under Vintage, the Platform has just named the test. */
    public static void fireTestStarted(Object description) throws ReflectiveOperationException {
        if (!TestEvents.anyIsRunning() && !RUNNING.containsKey(description)) {
            Object method = ask(description, "getMethodName");
            Object name = method == null ? description : ask(description, "getClassName") + "." + method;
            RUNNING.put(description, RecordedTest.begin(name.toString()));
        }
    }

    public static void fireTestFailure(Object failure) throws ReflectiveOperationException {
        Object description = ask(failure, "getDescription");
        RecordedTest test = description == null ? null : RUNNING.get(description);
        if (test != null) {
            test.fail();
        }
    }

    public static void fireTestFinished(Object description) {
        RecordedTest test = RUNNING.remove(description);
        if (test != null) {
            test.close();
        }
    }

    /** The agent's class loader may not see JUnit. A failure may be of a subclass that is not public. */
    private static @Nullable Object ask(Object target, String getter) throws ReflectiveOperationException {
        Class<?> type = target.getClass();
        while (!type.getSuperclass().equals(Object.class)) {
            type = type.getSuperclass();
        }
        return type.getMethod(getter).invoke(target);
    }
}
