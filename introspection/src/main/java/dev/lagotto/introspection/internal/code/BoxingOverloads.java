package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.List;

/** Finds what a specialization with no bit of its own is folded into. */
public final class BoxingOverloads {
    private BoxingOverloads() {}

    /** The index of the replacer that does the same work and boxes its result, or -1. */
    public static int target(NodeDeclaration declaration, SpecializationDeclaration overload) {
        int target = -1;
        if (overload.rewritesOnUnexpectedResult()) {
            for (SpecializationDeclaration replacer : declaration.specializations()) {
                if (replacer.replaces().contains(overload.index())
                        && !replacer.rewritesOnUnexpectedResult()
                        && dynamicTypes(replacer).equals(dynamicTypes(overload))) {
                    if (guards(replacer).equals(guards(overload))) {
                        return replacer.index();
                    }
                    target = target < 0 ? replacer.index() : target;
                }
            }
        }
        return target;
    }

    private static String guards(SpecializationDeclaration specialization) {
        return String.join(",", specialization.guards()).replace(" ", "");
    }

    private static List<String> dynamicTypes(SpecializationDeclaration specialization) {
        List<String> types = new ArrayList<>();
        for (Parameter parameter : specialization.dynamicParameters()) {
            types.add(parameter.descriptor());
        }
        return types;
    }
}
