package dev.lagotto.introspection.internal.model;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Classes and what they inherit. Each class file is parsed once. */
final class Hierarchy {
    private final ClassFiles files;
    private final Map<String, ClassSummary> summaries = new ConcurrentHashMap<>();

    Hierarchy(ClassFiles files) {
        this.files = files;
    }

    byte[] bytes(String name) {
        byte[] bytes = files.read(name);
        if (bytes == null) {
            throw new UnrecognisedCodeException("the class file of " + name.replace('/', '.') + " was not found");
        }
        return bytes;
    }

    boolean exists(String name) {
        byte[] bytes = summaries.containsKey(name) ? null : files.read(name);
        if (bytes != null) {
            summaries.put(name, new ClassSummary(bytes));
        }
        return summaries.containsKey(name);
    }

    void offer(String name, byte[] bytes) {
        if (!summaries.containsKey(name)) {
            summaries.put(name, new ClassSummary(bytes));
        }
    }

    ClassSummary get(String name) {
        ClassSummary summary = summaries.get(name);
        if (summary == null) {
            summary = new ClassSummary(bytes(name));
            summaries.put(name, summary);
        }
        return summary;
    }

    /** The class and those of its supertypes that can declare DSL methods, each subtype before its supertypes. */
    List<ClassSummary> withSupertypes(String name) {
        List<ClassSummary> types = new ArrayList<>();
        for (String type = name; mayDeclare(type) && !isAbsentApi(type); type = types.get(types.size() - 1).superName) {
            addOnce(types, type);
        }
        for (int i = 0; i < types.size(); i++) {
            for (String implemented : types.get(i).interfaces) {
                if (mayDeclare(implemented) && exists(implemented)) {
                    addOnce(types, implemented);
                }
            }
        }
        return types;
    }

    /** The DSL methods of a class that no subtype overrides: inherited ones first, then in source order. */
    List<DeclaredMethod> dslMethods(String name) {
        List<DeclaredMethod> methods = new ArrayList<>();
        Set<String> overriding = new HashSet<>();
        for (ClassSummary type : withSupertypes(name)) {
            int place = 0;
            for (DeclaredMethod method : type.dslMethods) {
                if (!overriding.contains(ClassSummary.signature(method.name, method.descriptor))) {
                    methods.add(place++, method);
                }
            }
            overriding.addAll(type.signatures);
        }
        return methods;
    }

    List<DeclaredMethod> specializations(String name) {
        List<DeclaredMethod> specializations = new ArrayList<>();
        for (DeclaredMethod method : dslMethods(name)) {
            if (method.isSpecialization()) {
                specializations.add(method);
            }
        }
        return specializations;
    }

    boolean isSubtype(String narrow, String wide) {
        if (narrow.equals(wide) || wide.equals("Ljava/lang/Object;")) {
            return true;
        } else if (narrow.startsWith("[") || wide.startsWith("[")) {
            return narrow.startsWith("[")
                    && wide.startsWith("[")
                    && narrow.length() > 2
                    && wide.length() > 2
                    && isSubtype(narrow.substring(1), wide.substring(1));
        } else if (isOfJdk(narrow)) {
            return isOfJdk(wide) && boxed(wide).isAssignableFrom(boxed(narrow));
        }
        String name = Type.getType(narrow).getInternalName();
        if (!exists(name)) {
            return false;
        }
        boolean found = isSubtype("L" + get(name).superName + ";", wide);
        for (String implemented : get(name).interfaces) {
            found = found || isSubtype("L" + implemented + ";", wide);
        }
        return found;
    }

    /** A report's class path need not hold their class files. */
    private static boolean isOfJdk(String descriptor) {
        return descriptor.length() == 1 || descriptor.startsWith("Ljava/");
    }

    private static Class<?> boxed(String descriptor) {
        return MethodType.fromMethodDescriptorString("()" + descriptor, null)
                .wrap()
                .returnType();
    }

    boolean excludesPolymorphism(String name) {
        boolean excludes = false;
        for (ClassSummary type : withSupertypes(name)) {
            excludes |= type.annotations.has(Annotations.EXCLUDE_POLYMORPHISM);
            for (DeclaredMethod method : type.dslMethods) {
                excludes |= method.annotations.has(Annotations.EXCLUDE_POLYMORPHISM);
            }
        }
        return excludes;
    }

    /** A report may run without Truffle. What Truffle's own classes declare is generated with them, not for a user. */
    private boolean isAbsentApi(@Nullable String name) {
        return name != null && name.startsWith("com/oracle/truffle/api/") && !exists(name);
    }

    private void addOnce(List<ClassSummary> types, @Nullable String name) {
        if (name != null) {
            ClassSummary summary = get(name);
            if (!types.contains(summary)) {
                types.add(summary);
            }
        }
    }

    /** Rules out the supertypes that nearly every node has, so that they need not be on a report's class path. */
    static boolean mayDeclare(@Nullable String name) {
        return name != null
                && !name.startsWith("java/")
                && !name.startsWith("[")
                && !name.startsWith("com/oracle/truffle/api/nodes/")
                && !name.startsWith("com/oracle/truffle/api/instrumentation/")
                && !name.equals("com/oracle/truffle/api/interop/TruffleObject");
    }
}
