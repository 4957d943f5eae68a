package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the class that declares a Bytecode DSL operation. Its generated node has no annotation that names it. */
final class Operations {
    static final String SUFFIX = "_Node";
    static final String UNCACHED_SUFFIX = SUFFIX + "$Uncached";

    private Operations() {}

    /** Of the classes whose specializations the node calls, the one that explains most of the calls. */
    static @Nullable String declaringClass(Hierarchy hierarchy, String generated) {
        String simpleName = Names.simple(generated);
        String operation = simpleName.substring(0, simpleName.length() - SUFFIX.length());
        MethodReferences references = new MethodReferences(hierarchy.file(generated));
        String outer = generated.substring(0, generated.lastIndexOf('$'));
        // An operation that only inherits specializations is named by no call.
        if (outer.endsWith("Gen")) {
            String nested = outer.substring(0, outer.length() - "Gen".length()) + "$" + operation;
            if (hierarchy.exists(nested) && called(hierarchy, references, nested) > 0) {
                return nested;
            }
        }
        String best = null;
        int most = 0;
        for (String owner : references.owners()) {
            if (!owner.startsWith(outer) && Hierarchy.mayDeclare(owner) && hierarchy.exists(owner)) {
                int called = called(hierarchy, references, owner);
                if (called > most) {
                    most = called;
                    best = owner;
                }
            }
        }
        return best;
    }

    private static int called(Hierarchy hierarchy, MethodReferences references, String candidate) {
        List<DeclaredMethod> methods = hierarchy.specializations(candidate);
        int called = 0;
        for (DeclaredMethod method : methods) {
            called += references.calls(method, candidate) ? 1 : 0;
        }
        return called;
    }
}
