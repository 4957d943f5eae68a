package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** The class that the user wrote, given an instance of it or of a class generated from it. */
    public static Class<?> declaredClass(Node node) {
        Class<?> type = node.getClass();
        while (type.isAnnotationPresent(GeneratedBy.class)) {
            type = type.getSuperclass();
        }
        return type;
    }

    /**
     * Every class that runs the specializations which a class declares: its cached, inlined and uncached nodes, its
     * exports, and its Bytecode DSL operations. None is initialized.
     */
    public static Map<Class<?>, GeneratedClass> runningCodeOf(Class<?> type) {
        Class<?> top = type;
        while (top.getEnclosingClass() != null) {
            top = top.getEnclosingClass();
        }
        String exports = top.getName().substring(0, top.getName().lastIndexOf('.') + 1) + type.getSimpleName() + "Gen";
        Map<Class<?>, GeneratedClass> found = new LinkedHashMap<>();
        for (String name :
                List.of(top.getName() + "Gen", top.getName() + "NodeGen", top.getName() + "Factory", exports)) {
            Class<?> outermost = type.getResource("/" + name.replace('.', '/') + ".class") == null
                    ? null
                    : load(name, type.getClassLoader());
            if (outermost != null) {
                collect(outermost, type, found);
            }
        }
        return found;
    }

    /** What the processor made a class from, or null if it is no generated node. */
    static @Nullable GeneratedClass describe(Class<?> candidate) {
        return Declarations.of(candidate.getClassLoader())
                .find(candidate.getName().replace('.', '/'));
    }

    private static void collect(Class<?> candidate, Class<?> type, Map<Class<?>, GeneratedClass> found) {
        GeneratedClass generated = describe(candidate);
        if (generated != null && generated.declaration().className().equals(type.getName())) {
            found.put(candidate, generated);
        }
        for (Class<?> nested : candidate.getDeclaredClasses()) {
            collect(nested, type, found);
        }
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

    static @Nullable Class<?> load(String name, @Nullable ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException notGenerated) {
            return null;
        }
    }
}
