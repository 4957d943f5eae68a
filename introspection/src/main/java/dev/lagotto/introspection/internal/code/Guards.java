package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.Parameter.Role;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.List;

/** What the guards of a specialization bind. Generated code does not show it for a cache of one entry. */
public final class Guards {
    private Guards() {}

    /** Whether one guard binds both a dynamic value and a cached one, other than a shared helper. */
    public static boolean bindCachedAndDynamic(SpecializationDeclaration specialization) {
        List<Parameter> parameters = specialization.parameters();
        // Without names any parameter may be meant, so it takes a limit: the processor warns of one with no effect.
        if (!parameters.isEmpty() && !parameters.get(0).isNamed() && specialization.limit() == null) {
            return false;
        }
        for (String guard : specialization.guards()) {
            if (binds(guard, parameters, Role.CACHED) && bindsDynamic(guard, parameters)) {
                return true;
            }
        }
        // A library for a receiver adds the guard that it accepts that receiver.
        for (Parameter parameter : parameters) {
            if (parameter.role() == Role.LIBRARY && bindsDynamic(parameter.expression(), parameters)) {
                return true;
            }
        }
        return false;
    }

    private static boolean bindsDynamic(String expression, List<Parameter> parameters) {
        return binds(expression, parameters, Role.DYNAMIC) || binds(expression, parameters, Role.FRAME);
    }

    private static boolean binds(String expression, List<Parameter> parameters, Role role) {
        String bound = expression;
        // Backwards, since a @Bind expression names only earlier parameters.
        for (int i = parameters.size() - 1; i >= 0 && !bound.isEmpty(); i--) {
            Parameter parameter = parameters.get(i);
            if (!parameter.isNamed() || mentions(bound, parameter.name())) {
                if (parameter.role() == role && !isSharedHelper(parameter, parameters.subList(0, i))) {
                    return true;
                }
                bound += parameter.role() == Role.BOUND ? " " + parameter.expression() : "";
            }
        }
        return false;
    }

    /** A shared value that is not made from the arguments remembers nothing of them. */
    private static boolean isSharedHelper(Parameter parameter, List<Parameter> earlier) {
        return parameter.sharedGroup() != null && !bindsDynamic(parameter.expression(), earlier);
    }

    private static boolean mentions(String expression, String name) {
        String padded = " " + expression + " ";
        for (int at = padded.indexOf(name); at >= 0; at = padded.indexOf(name, at + 1)) {
            char before = padded.charAt(at - 1);
            char after = padded.charAt(at + name.length());
            if (!Character.isJavaIdentifierPart(before)
                    && before != '.'
                    && !Character.isJavaIdentifierPart(after)
                    && after != '(') {
                return true;
            }
        }
        return false;
    }
}
