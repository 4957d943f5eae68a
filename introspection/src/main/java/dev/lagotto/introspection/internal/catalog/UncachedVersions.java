package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.library.GenerateLibrary;
import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.library.LibraryFactory;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds the uncached counterpart of a cached node or library. */
public final class UncachedVersions {
    private UncachedVersions() {}

    public static @Nullable Node of(Node node) {
        for (Class<?> type = node.getClass(); type != Node.class; type = type.getSuperclass()) {
            if (type.isAnnotationPresent(GenerateLibrary.class)) {
                return LibraryFactory.resolve(type.asSubclass(Library.class)).getUncached();
            }
        }
        Class<?> declared = GeneratedClasses.declaredClass(node);
        try {
            Node generated = declared == node.getClass() ? null : generated(node.getClass(), declared);
            return generated != null ? generated : handWritten(declared);
        } catch (ReflectiveOperationException e) {
            throw new MisuseException(
                    "Cannot get the uncached " + declared.getSimpleName() + ". Name it with withUncached(node).", e);
        }
    }

    private static @Nullable Node generated(Class<?> cached, Class<?> declared) throws ReflectiveOperationException {
        Class<?> generated = cached.getSimpleName().equals("Inlined") ? cached.getEnclosingClass() : cached;
        for (Class<?> nested : generated.getDeclaredClasses()) {
            if (nested.getSimpleName().equals("Uncached") && declared.isAssignableFrom(nested)) {
                for (Field field : generated.getDeclaredFields()) {
                    if (field.getType() == nested && Modifier.isStatic(field.getModifiers())) {
                        return (Node) Reflection.opened(field).get(null);
                    }
                }
            }
        }
        return null;
    }

    /** A node with constructor parameters may be set up in many ways, and a getUncached() without parameters matches only one. */
    private static @Nullable Node handWritten(Class<?> declared) throws ReflectiveOperationException {
        for (Constructor<?> constructor : declared.getDeclaredConstructors()) {
            if (constructor.getParameterCount() > 0) {
                return null;
            }
        }
        for (Method method : declared.getDeclaredMethods()) {
            if (method.getName().equals("getUncached")
                    && method.getParameterCount() == 0
                    && Modifier.isStatic(method.getModifiers())) {
                Object uncached = Reflection.opened(method).invoke(null);
                return declared.isInstance(uncached) ? (Node) uncached : null;
            }
        }
        return null;
    }
}
