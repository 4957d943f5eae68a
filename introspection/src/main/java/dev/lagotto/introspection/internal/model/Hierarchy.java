package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Classes and what they inherit. Each class file is summed up once. */
final class Hierarchy {
    private final ClassFiles files;
    private final Map<String, ClassSummary> summaries = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> signatures = new ConcurrentHashMap<>();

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

    ClassFile file(String name) {
        return new ClassFile(bytes(name));
    }

    boolean exists(String name) {
        byte[] bytes = summaries.containsKey(name) ? null : files.read(name);
        if (bytes != null) {
            summaries.put(name, new ClassSummary(new ClassFile(bytes)));
        }
        return summaries.containsKey(name);
    }

    void offer(ClassFile file) {
        if (!summaries.containsKey(file.name)) {
            summaries.put(file.name, new ClassSummary(file));
        }
    }

    ClassSummary get(String name) {
        ClassSummary summary = summaries.get(name);
        if (summary == null) {
            summary = new ClassSummary(file(name));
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
        List<ClassSummary> types = withSupertypes(name);
        for (int i = 0; i < types.size(); i++) {
            int place = 0;
            for (DeclaredMethod method : types.get(i).dslMethods) {
                if (!isOverridden(method, types.subList(0, i))) {
                    methods.add(place++, method);
                }
            }
        }
        return methods;
    }

    private boolean isOverridden(DeclaredMethod method, List<ClassSummary> subtypes) {
        for (ClassSummary subtype : subtypes) {
            if (signatures(subtype.name).contains(signature(method.name, method.descriptor))) {
                return true;
            }
        }
        return false;
    }

    /** Few classes inherit a DSL method, so those are read once more for this. */
    private Set<String> signatures(String name) {
        Set<String> known = signatures.get(name);
        if (known == null) {
            known = new HashSet<>();
            for (Member method : file(name).methods) {
                known.add(signature(method.name(), method.descriptor()));
            }
            signatures.put(name, known);
        }
        return known;
    }

    /** Name and parameter types: what it takes to override a method. */
    private static String signature(String method, String descriptor) {
        return method + descriptor.substring(0, descriptor.indexOf(')'));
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
