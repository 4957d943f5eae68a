package dev.lagotto.verifier.internal.outcome;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.object.DynamicObject;
import dev.lagotto.introspection.internal.catalog.Members;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The instance fields that a class and its superclasses declare, short of those that only make it a node, an exception
 * or a dynamic object.
 *
 * @param closed the classes among them whose fields cannot be read
 * @param overridden which of {@code equals} and {@code toString} are not those of {@code Object}
 * @param belongsToEngine whether it is Truffle's engine or a language's context
 */
public record InstanceFields(
        List<Field> readable, List<Class<?>> closed, boolean isJdk, Set<String> overridden, boolean belongsToEngine) {
    private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();
    private static final Set<Class<?>> BASES = Set.of(
            Object.class,
            Node.class,
            RootNode.class,
            ExecutableNode.class,
            DynamicObject.class,
            Throwable.class,
            AbstractTruffleException.class,
            Enum.class);

    private static final ClassValue<InstanceFields> OF_CLASS = new ClassValue<>() {
        @Override
        protected InstanceFields computeValue(Class<?> type) {
            return find(type);
        }
    };

    public static InstanceFields of(Class<?> type) {
        return OF_CLASS.get(type);
    }

    public boolean overrides(String method) {
        return overridden.contains(method);
    }

    /** Whether it inherits content from a class of the JDK, as a subclass of {@code ArrayList} does. */
    boolean extendsJdkContent() {
        return closed.stream().anyMatch(InstanceFields::isJdk);
    }

    public static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || PLATFORM.equals(loader);
    }

    private static InstanceFields find(Class<?> type) {
        List<Field> readable = new ArrayList<>();
        Set<Class<?>> closed = new LinkedHashSet<>();
        boolean engine = type.getName().startsWith("com.oracle.truffle.polyglot.")
                || type.getName().startsWith("org.graalvm.polyglot.");
        for (Class<?> owner = type; owner != null && !BASES.contains(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (holdsContent(field)) {
                    engine |= field.getType() == TruffleLanguage.Env.class;
                    if (!isJdk(owner) && Members.tryOpen(field)) {
                        readable.add(field);
                    } else {
                        closed.add(owner);
                    }
                }
            }
        }
        return new InstanceFields(List.copyOf(readable), List.copyOf(closed), isJdk(type), overridden(type), engine);
    }

    /** An anonymous class keeps the variables that it captures in synthetic fields. */
    private static boolean holdsContent(Field field) {
        if (Modifier.isStatic(field.getModifiers())
                || (field.isSynthetic() && !field.getName().startsWith("val$"))) {
            return false;
        }
        return !DynamicObject.class.isAssignableFrom(field.getDeclaringClass())
                || Arrays.stream(field.getAnnotations())
                        .noneMatch(annotation ->
                                annotation.annotationType().getSimpleName().equals("DynamicField"));
    }

    /** A record's {@code equals} adds nothing to its fields, and would compare their boxes. */
    private static Set<String> overridden(Class<?> type) {
        Set<String> names = new HashSet<>();
        if (Node.class.isAssignableFrom(type) || type.isInterface()) {
            return names;
        }
        try {
            if (type.getMethod("equals", Object.class).getDeclaringClass() != Object.class && !type.isRecord()) {
                names.add("equals");
            }
            if (type.getMethod("toString").getDeclaringClass() != Object.class) {
                names.add("toString");
            }
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every class has the methods of Object", e);
        }
        return names;
    }
}
