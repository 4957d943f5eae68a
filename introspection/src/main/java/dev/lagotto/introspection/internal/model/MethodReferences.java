package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The methods that a class calls, taken from its constant pool without reading its code. */
final class MethodReferences {
    private final Map<String, List<String>> owners = new HashMap<>();
    private final List<String> allOwners = new ArrayList<>();

    MethodReferences(ClassFile file) {
        for (Reference called : file.calledMethods()) {
            String method = called.name + called.descriptor;
            owners.putIfAbsent(method, new ArrayList<>(1));
            ownersOf(method).add(called.owner);
            if (!allOwners.contains(called.owner)) {
                allOwners.add(called.owner);
            }
        }
    }

    List<String> owners() {
        return allOwners;
    }

    /** Whether the method is called on its declaring class or on {@code subclass}. */
    boolean calls(DeclaredMethod method, String subclass) {
        List<String> named = ownersOf(method.name + method.descriptor);
        return named.contains(method.owner) || named.contains(subclass);
    }

    private List<String> ownersOf(String method) {
        return owners.getOrDefault(method, List.of());
    }
}
