package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/** Calls the method that the {@code factory} of an annotation names. */
final class NamedFactory {
    private NamedFactory() {}

    static Object call(String name, Class<?> type, List<Object> testInstances) {
        Object made = findAndCall(name, type, testInstances);
        if (!type.isInstance(made)) {
            throw new MisuseException("the factory " + name + " returned "
                    + (made == null ? "null" : "a " + made.getClass().getName()) + "; it must return a new "
                    + type.getSimpleName());
        }
        return Objects.requireNonNull(made);
    }

    private static @Nullable Object findAndCall(String name, Class<?> type, List<Object> testInstances) {
        Object test = testInstances.get(testInstances.size() - 1);
        int hash = name.indexOf('#');
        String methodName = name.substring(hash + 1);
        List<Class<?>> owners = new ArrayList<>();
        if (hash >= 0) {
            owners.add(load(name.substring(0, hash), test.getClass().getClassLoader()));
        } else {
            for (Class<?> owner = test.getClass(); owner != null; owner = owner.getEnclosingClass()) {
                owners.add(owner);
            }
            owners.add(type);
        }
        for (Class<?> owner : owners) {
            Method method = ReflectionSupport.findMethod(owner, methodName).orElse(null);
            Object receiver = instanceOf(owner, testInstances);
            if (method != null && (receiver != null || Modifier.isStatic(method.getModifiers()))) {
                return ReflectionSupport.invokeMethod(method, receiver);
            }
        }
        throw notFound(methodName, type, owners);
    }

    private static @Nullable Object instanceOf(Class<?> owner, List<Object> testInstances) {
        for (int i = testInstances.size() - 1; i >= 0; i--) {
            if (owner.isInstance(testInstances.get(i))) {
                return testInstances.get(i);
            }
        }
        return null;
    }

    private static Class<?> load(String className, ClassLoader loader) {
        try {
            return Class.forName(className, false, loader);
        } catch (ClassNotFoundException e) {
            throw new MisuseException(
                    "no class " + className + "; name a factory as \"com.example.Outer$Inner#method\"", e);
        }
    }

    private static MisuseException notFound(String name, Class<?> type, List<Class<?>> owners) {
        List<String> candidates = owners.stream()
                .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods()))
                .filter(method -> method.getParameterCount() == 0 && type.isAssignableFrom(method.getReturnType()))
                .map(Method::getName)
                .filter(candidate -> !candidate.equals(name))
                .sorted()
                .toList();
        String places = owners.stream().map(Class::getSimpleName).collect(Collectors.joining(" or "));
        String closest = Names.closest(name, candidates);
        return new MisuseException("no factory " + name + "() in " + places + "; "
                + (closest == null
                        ? "it must take no parameters, and be static unless it is the test's own"
                        : "did you mean " + closest + "?"));
    }
}
