package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.dsl.GeneratedBy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes from a node class to the classes with its {@code create}, {@code getUncached} and {@code inline} methods. */
public final class GeneratedClasses {
    private GeneratedClasses() {}

    /** Its {@code NodeGen} and its {@code Factory}, as far as they exist. Neither is initialized. */
    public static List<Class<?>> of(Class<?> nodeClass) {
        List<Class<?>> generated = new ArrayList<>();
        for (Class<?> candidate : namedAfter(nodeClass)) {
            GeneratedBy origin = candidate.getAnnotation(GeneratedBy.class);
            if (origin != null && origin.value().equals(nodeClass)) {
                generated.add(candidate);
            }
        }
        return generated;
    }

    /** The processor nests what it generates as the sources are nested. */
    private static List<Class<?>> namedAfter(Class<?> type) {
        List<String> prefixes = new ArrayList<>();
        Class<?> enclosing = type.getDeclaringClass();
        if (enclosing == null) {
            prefixes.add(type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".");
        } else {
            for (Class<?> outer : namedAfter(enclosing)) {
                prefixes.add(outer.getName() + "$");
            }
        }
        String name = type.getSimpleName();
        String nodeGen = name + (name.endsWith("Node") ? "Gen" : "NodeGen");
        List<Class<?>> found = new ArrayList<>();
        for (String prefix : prefixes) {
            for (String candidate : List.of(nodeGen, name + "Factory$" + nodeGen, name + "Factory")) {
                Class<?> loaded = load(prefix + candidate, type.getClassLoader());
                if (loaded != null) {
                    found.add(loaded);
                }
            }
        }
        return found;
    }

    private static @Nullable Class<?> load(String name, @Nullable ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException notGenerated) {
            return null;
        }
    }
}
