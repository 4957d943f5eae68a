package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.GeneratedClasses;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.keys.CountedType;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The specializations of a class that a user names. One that never ran is in no data, yet a misspelt name must not
 * count as zero; so its generated classes are looked up.
 */
final class DeclaredClass {
    private static final ClassValue<DeclaredClass> KNOWN = new ClassValue<>() {
        @Override
        protected DeclaredClass computeValue(Class<?> type) {
            GeneratedClass generated = find(type);
            return new DeclaredClass(
                    generated == null ? type : load(generated.declaration().className(), type));
        }
    };

    private final Class<?> type;
    // Filled on demand, since that loads classes.
    private final Set<SpecializationDeclaration> specializations = new LinkedHashSet<>();
    private final Set<String> generated = new HashSet<>();
    // Each query asks this of every class in the recording.
    private final Map<String, Boolean> subclasses = new ConcurrentHashMap<>();
    private boolean lookedUp;

    private DeclaredClass(Class<?> type) {
        this.type = type;
    }

    /** Takes the class that declares the specializations, or one that was generated from it. */
    static DeclaredClass of(Class<?> type) {
        return KNOWN.get(type);
    }

    String name() {
        return type.getName();
    }

    /** Empty if no generated class runs specializations of it. */
    synchronized List<SpecializationDeclaration> specializations() {
        if (!lookedUp) {
            lookUp();
            lookedUp = true;
        }
        // An operation may be declared far from its interpreter, and is then found only once that has loaded.
        return specializations.isEmpty() ? CountedType.declaredBy(name()) : List.copyOf(specializations);
    }

    synchronized boolean isOriginOf(String generatedClass) {
        return !specializations().isEmpty() && generated.contains(generatedClass);
    }

    /** The class with this binary name, if it is a subclass of this one. */
    @Nullable
    DeclaredClass subclass(String className) {
        try {
            return subclasses.computeIfAbsent(className, this::isSubclass)
                    ? of(Class.forName(className, false, type.getClassLoader()))
                    : null;
        } catch (ClassNotFoundException | UnrecognisedCodeException ofAnotherLoader) {
            return null;
        }
    }

    private boolean isSubclass(String className) {
        return !className.isEmpty()
                && !className.equals(name())
                && !Modifier.isFinal(type.getModifiers())
                && Declarations.of(type.getClassLoader()).isSubtype(descriptor(className), descriptor(name()));
    }

    /** The names that a subclass has for the methods of this class, by their names here. */
    Map<String, String> inheritedBy(DeclaredClass subclass) {
        Map<String, String> names = new HashMap<>();
        for (SpecializationDeclaration own : specializations()) {
            for (SpecializationDeclaration theirs : subclass.specializations()) {
                if (own.owner().equals(theirs.owner())
                        && own.method().equals(theirs.method())
                        && own.descriptor().equals(theirs.descriptor())
                        && Objects.equals(own.message(), theirs.message())) {
                    names.put(own.name(), theirs.name());
                }
            }
        }
        return names;
    }

    private static String descriptor(String className) {
        return "L" + className.replace('.', '/') + ";";
    }

    private void lookUp() {
        GeneratedClasses.runningCodeOf(type).forEach((running, description) -> {
            specializations.addAll(description.declaration().specializations());
            generated.add(running.getName());
        });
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
