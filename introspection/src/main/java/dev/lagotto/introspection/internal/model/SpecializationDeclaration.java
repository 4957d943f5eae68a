package dev.lagotto.introspection.internal.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @Specialization}, {@code @Fallback} or {@code @ExportMessage} method.
 *
 * @param index its place in its {@link NodeDeclaration}
 * @param name unique there: {@code doInt}, {@code doIt(int, String)} or {@code ReadMember.doCached}
 * @param owner the internal name of the class that declares the method
 * @param line the first line of its body, or 0 without debug information
 * @param rewriteOn internal names of exceptions
 * @param replaces indexes, directly or through others
 * @param message the library message that it implements
 */
public record SpecializationDeclaration(
        int index,
        String name,
        String owner,
        String method,
        String descriptor,
        int line,
        boolean isStatic,
        boolean isFallback,
        boolean isMegamorphic,
        List<String> guards,
        List<String> assumptions,
        @Nullable String limit,
        List<String> rewriteOn,
        List<Integer> directlyReplaces,
        List<Integer> replaces,
        List<Parameter> parameters,
        @Nullable String message) {

    /** Whether it gives up when a result does not fit its primitive type, as every boxing overload does. */
    public boolean rewritesOnUnexpectedResult() {
        return rewriteOn.contains("com/oracle/truffle/api/nodes/UnexpectedResultException");
    }

    /** Those that take the operands, and the inline target if it is declared. */
    public List<Parameter> dynamicParameters() {
        List<Parameter> dynamic = new ArrayList<>();
        for (Parameter parameter : parameters) {
            if (parameter.role() == Parameter.Role.DYNAMIC) {
                dynamic.add(parameter);
            }
        }
        return dynamic;
    }

    /** Such as {@code (int, String)}. */
    public String simpleParameterTypes() {
        return SpecializationList.parameterTypes(descriptor, true);
    }
}
