package dev.lagotto.recorder.internal.platform;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the Platform's descriptors and results by reflection: the agent's class loader may not see their classes. */
final class PlatformApi {
    private final ClassLoader loader;
    private final Method isTest;
    private final Method parent;
    private final Method displayName;
    private final Method source;
    private final Method uniqueId;
    private final Method segments;
    private final Method segmentType;
    private final Method nameOfClass;
    private final Method classOfMethod;
    private final Method nameOfMethod;
    private final Method status;

    PlatformApi(ClassLoader loader) throws ReflectiveOperationException {
        this.loader = loader;
        isTest = method("TestDescriptor", "isTest");
        parent = method("TestDescriptor", "getParent");
        displayName = method("TestDescriptor", "getDisplayName");
        source = method("TestDescriptor", "getSource");
        uniqueId = method("TestDescriptor", "getUniqueId");
        segments = method("UniqueId", "getSegments");
        segmentType = method("UniqueId$Segment", "getType");
        nameOfClass = method("support.descriptor.ClassSource", "getClassName");
        classOfMethod = method("support.descriptor.MethodSource", "getClassName");
        nameOfMethod = method("support.descriptor.MethodSource", "getMethodName");
        status = method("TestExecutionResult", "getStatus");
    }

    boolean isTest(Object descriptor) throws ReflectiveOperationException {
        return (Boolean) isTest.invoke(descriptor);
    }

    boolean isFailure(Object result) throws ReflectiveOperationException {
        return ((Enum<?>) status.invoke(result)).name().equals("FAILED");
    }

    /** From the engine down to the test. */
    List<TestNames.Level> pathTo(Object test) throws ReflectiveOperationException {
        List<TestNames.Level> path = new ArrayList<>();
        for (Object descriptor = test; descriptor != null; descriptor = ifPresent(parent, descriptor)) {
            List<?> id = (List<?>) segments.invoke(uniqueId.invoke(descriptor));
            Object place = ifPresent(source, descriptor);
            String method = textOf(nameOfMethod, place);
            path.add(new TestNames.Level(
                    (String) segmentType.invoke(id.get(id.size() - 1)),
                    (String) displayName.invoke(descriptor),
                    textOf(method.isEmpty() ? nameOfClass : classOfMethod, place),
                    method));
        }
        Collections.reverse(path);
        return path;
    }

    private static @Nullable Object ifPresent(Method getter, Object descriptor) throws ReflectiveOperationException {
        return ((Optional<?>) getter.invoke(descriptor)).orElse(null);
    }

    private static String textOf(Method getter, @Nullable Object place) throws ReflectiveOperationException {
        return getter.getDeclaringClass().isInstance(place) ? (String) getter.invoke(place) : "";
    }

    private Method method(String type, String name) throws ReflectiveOperationException {
        return Class.forName("org.junit.platform.engine." + type, false, loader).getMethod(name);
    }
}
