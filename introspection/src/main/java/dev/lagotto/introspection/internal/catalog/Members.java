package dev.lagotto.introspection.internal.catalog;

import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reflection on the user's classes. On the module path their packages are opened to this module alone, so Lagotto's
 * other modules ask here.
 */
public final class Members {
    private Members() {}

    /** Whether the member can be used from now on. */
    public static boolean tryOpen(AccessibleObject member) {
        return member.trySetAccessible();
    }

    /** The value of a field that was opened. */
    public static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }

    /** Calls a method or constructor that was opened, and throws what it throws, checked or not. */
    public static @Nullable Object call(Executable member, @Nullable Object receiver, @Nullable Object... arguments) {
        try {
            return member instanceof Method method
                    ? method.invoke(receiver, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw unchecked(Objects.requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(member + " was made accessible", e);
        }
    }

    /** Throws an exception as it is, through code that does not declare it. */
    public static RuntimeException unchecked(Throwable thrown) {
        return Members.<RuntimeException>raise(thrown);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T extends Throwable> RuntimeException raise(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** Calls the method of a name that takes so many arguments, for API that not every Truffle has or exports. */
    static @Nullable Object send(Object receiver, String name, @Nullable Object... arguments) {
        for (Class<?> type = receiver.getClass(); type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
                    return call(Reflection.opened(method), receiver, arguments);
                }
            }
        }
        throw new LinkageError(receiver.getClass().getName() + " has no method " + name);
    }

    static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    /** Zero, false or null. */
    static @Nullable Object zero(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }
}
