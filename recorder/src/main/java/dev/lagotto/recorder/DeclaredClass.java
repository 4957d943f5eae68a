package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.NodeData;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The specializations of a class that a user names. One that never ran is in no data, yet a misspelt name must not
 * count as zero; so then its generated classes are looked up.
 *
 * @param generated the binary names of those that were looked up
 */
record DeclaredClass(String name, Set<String> specializations, Set<String> generated) {
    private static final ClassValue<DeclaredClass> FROM_CLASS_FILES = new ClassValue<>() {
        @Override
        protected DeclaredClass computeValue(Class<?> type) {
            return lookUp(type);
        }
    };

    /** Takes the class that declares the specializations, or one that was generated from it. */
    static DeclaredClass of(Class<?> type, List<NodeData> ran) {
        Set<String> names = new LinkedHashSet<>();
        boolean plainNodeRan = false;
        for (NodeData node : ran) {
            if (node.id().className().equals(type.getName())) {
                node.specializations().forEach(each -> names.add(each.name()));
                plainNodeRan |= node.id().library().isEmpty();
            }
        }
        if (plainNodeRan) {
            return new DeclaredClass(type.getName(), names, Set.of());
        }
        GeneratedClass generated = find(type);
        if (generated != null) {
            return of(load(generated.declaration().className(), type), ran);
        }
        // A receiver may export more libraries than ran.
        DeclaredClass declared = FROM_CLASS_FILES.get(type);
        names.addAll(declared.specializations);
        if (names.isEmpty()) {
            throw new MisuseException(type.getName() + " is not a DSL node class: no generated class runs"
                    + " specializations of it; name the class that declares them, or that exports the library");
        }
        return new DeclaredClass(type.getName(), names, declared.generated);
    }

    /** The declared name that a user's stands for. That may leave out a message class, and parameter types. */
    static String canonical(String name, Collection<String> declared, String owner) {
        String wanted = name.replace(" ", "");
        List<String> near = new ArrayList<>();
        for (String each : declared) {
            String full = each.replace(" ", "");
            if (full.equals(wanted)) {
                return each;
            }
            if (full.startsWith(wanted + "(") || full.endsWith("." + wanted) || full.contains("." + wanted + "(")) {
                near.add(each);
            }
        }
        if (near.size() != 1) {
            throw new MisuseException(
                    near.isEmpty()
                            ? "no " + name + " in " + owner + "; " + Names.suggestion(name, declared)
                            : name + " is ambiguous in " + owner + "; write " + String.join(" or ", near));
        }
        return near.get(0);
    }

    private static DeclaredClass lookUp(Class<?> type) {
        Class<?> top = type;
        while (top.getEnclosingClass() != null) {
            top = top.getEnclosingClass();
        }
        String inPackage = top.getName().substring(0, top.getName().lastIndexOf('.') + 1) + type.getSimpleName();
        DeclaredClass found = new DeclaredClass(type.getName(), new LinkedHashSet<>(), new LinkedHashSet<>());
        for (String name : List.of(
                top.getName() + "Gen", top.getName() + "NodeGen", top.getName() + "Factory", inPackage + "Gen")) {
            if (type.getResource("/" + name.replace('.', '/') + ".class") != null) {
                found.collect(load(name, type));
            }
        }
        return found;
    }

    private void collect(Class<?> candidate) {
        GeneratedClass found = find(candidate);
        if (found != null && found.declaration().className().equals(name)) {
            found.declaration().specializations().forEach(each -> specializations.add(each.name()));
            generated.add(candidate.getName());
        }
        for (Class<?> nested : candidate.getDeclaredClasses()) {
            collect(nested);
        }
    }

    private static @Nullable GeneratedClass find(Class<?> type) {
        return Declarations.of(type.getClassLoader()).find(type.getName().replace('.', '/'));
    }

    private static Class<?> load(String name, Class<?> neighbour) {
        try {
            return Class.forName(name, false, neighbour.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new MisuseException(name + " is missing from the class path of " + neighbour.getName(), e);
        }
    }
}
