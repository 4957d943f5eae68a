package dev.lagotto.introspection.internal.catalog;

import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The static methods and constructors that make the nodes of a class. */
public final class Factories {
    private Factories() {}

    /** The static methods that the processor wrote for it: {@code create}, {@code getUncached}, {@code inline}. */
    public static List<Method> generated(Class<?> nodeClass) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> generated : GeneratedClasses.of(nodeClass)) {
            methods.addAll(declaredIn(generated, nodeClass));
        }
        return methods;
    }

    /** The {@code create()} without parameters, generated or else hand-written; null if there is none. */
    public static @Nullable Method plain(Class<?> nodeClass) {
        return Stream.concat(generated(nodeClass).stream(), declaredIn(nodeClass, nodeClass).stream())
                .filter(method -> method.getName().equals("create") && method.getParameterCount() == 0)
                .findFirst()
                .map(Reflection::opened)
                .orElse(null);
    }

    /** Every way to make a cached node, the generated ones first. */
    static List<Executable> all(Class<?> nodeClass) {
        List<Executable> all = new ArrayList<>(generated(nodeClass));
        all.removeIf(method -> !method.getName().equals("create"));
        Method plain = plain(nodeClass);
        if (plain != null && !all.contains(plain)) {
            all.add(plain);
        }
        if (!Modifier.isAbstract(nodeClass.getModifiers())) {
            Arrays.stream(nodeClass.getDeclaredConstructors())
                    .filter(constructor -> !constructor.isSynthetic())
                    .sorted(Comparator.comparing(Executable::toString))
                    .forEach(all::add);
        }
        return all;
    }

    /** Such as {@code AddNodeGen.create(Expression, Expression)}. */
    public static String describe(Executable member) {
        String owner = member.getDeclaringClass().getSimpleName();
        return (member instanceof Method ? owner + "." + member.getName() : "new " + owner)
                + Arrays.stream(member.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    private static List<Method> declaredIn(Class<?> owner, Class<?> nodeClass) {
        return Arrays.stream(owner.getDeclaredMethods())
                .filter(method ->
                        Modifier.isStatic(method.getModifiers()) && nodeClass.isAssignableFrom(method.getReturnType()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }
}
