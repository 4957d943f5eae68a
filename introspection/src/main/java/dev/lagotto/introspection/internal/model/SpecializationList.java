package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Orders and names the methods of a node or of library messages, and resolves their {@code replaces}. */
final class SpecializationList {
    private final List<SpecializationDeclaration> declarations = new ArrayList<>();

    /** Adds methods that specialize together: those of a node, or of one message. */
    void add(List<DeclaredMethod> inSourceOrder, String namePrefix, @Nullable String message) {
        List<DeclaredMethod> methods = inDslOrder(inSourceOrder);
        int first = declarations.size();
        List<List<Integer>> replaced = new ArrayList<>();
        for (DeclaredMethod method : methods) {
            replaced.add(directlyReplaced(method, methods, first));
        }
        for (DeclaredMethod method : methods) {
            Annotations on = method.annotations;
            int index = declarations.size();
            String limit = on.text(Annotations.SPECIALIZATION, "limit");
            declarations.add(new SpecializationDeclaration(
                    index,
                    name(method, methods, namePrefix),
                    method.owner,
                    method.name,
                    method.descriptor,
                    method.line,
                    method.isStatic,
                    method.isFallback(),
                    on.has(Annotations.MEGAMORPHIC),
                    on.texts(Annotations.SPECIALIZATION, "guards"),
                    on.texts(Annotations.SPECIALIZATION, "assumptions"),
                    limit != null ? limit : on.text(Annotations.EXPORT_MESSAGE, "limit"),
                    on.texts(Annotations.SPECIALIZATION, "rewriteOn"),
                    replaced.get(index - first),
                    closure(index, replaced, first),
                    method.parameters,
                    message));
        }
    }

    List<SpecializationDeclaration> toList() {
        return List.copyOf(declarations);
    }

    private static List<DeclaredMethod> inDslOrder(List<DeclaredMethod> inSourceOrder) {
        List<DeclaredMethod> ordered = new ArrayList<>();
        List<DeclaredMethod> fallbacks = new ArrayList<>();
        for (DeclaredMethod method : inSourceOrder) {
            String before = method.annotations.text(Annotations.SPECIALIZATION, "insertBefore");
            int place = before == null ? ordered.size() : 0;
            while (place < ordered.size() && !ordered.get(place).name.equals(before)) {
                place++;
            }
            if (method.isFallback()) {
                fallbacks.add(method);
            } else {
                ordered.add(place, method);
            }
        }
        ordered.addAll(fallbacks);
        return ordered;
    }

    private static List<Integer> directlyReplaced(DeclaredMethod method, List<DeclaredMethod> methods, int first) {
        List<String> names = method.annotations.texts(Annotations.SPECIALIZATION, "replaces");
        List<Integer> replaced = new ArrayList<>();
        for (int i = 0; i < methods.size(); i++) {
            if (names.contains(methods.get(i).name) && !methods.get(i).equals(method)) {
                replaced.add(first + i);
            }
        }
        return Collections.unmodifiableList(replaced);
    }

    private static List<Integer> closure(int index, List<List<Integer>> replaced, int first) {
        Set<Integer> reached = new TreeSet<>();
        List<Integer> work = new ArrayList<>(replaced.get(index - first));
        while (!work.isEmpty()) {
            int next = work.remove(work.size() - 1);
            if (next != index && reached.add(next)) {
                work.addAll(replaced.get(next - first));
            }
        }
        return List.copyOf(reached);
    }

    private String name(DeclaredMethod method, List<DeclaredMethod> methods, String prefix) {
        String name = prefix + method.name;
        boolean overloaded = false;
        boolean alike = false;
        for (SpecializationDeclaration earlier : declarations) {
            overloaded |= earlier.name().equals(name);
        }
        for (DeclaredMethod other : methods) {
            if (!other.equals(method) && other.name.equals(method.name)) {
                overloaded = true;
                alike |= parameterTypes(other.descriptor, true).equals(parameterTypes(method.descriptor, true));
            }
        }
        return overloaded ? name + parameterTypes(method.descriptor, !alike) : name;
    }

    static String parameterTypes(String descriptor, boolean simple) {
        StringJoiner types = new StringJoiner(", ", "(", ")");
        for (Type type : Type.getArgumentTypes(descriptor)) {
            types.add(simple ? Names.simple(type.getClassName()) : type.getClassName());
        }
        return types.toString();
    }
}
