package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.Collection;
import java.util.List;

/**
 * What the specializations of a class take and give.
 *
 * @param operands the most dynamic parameters of any, less the inline target; -1 for a hand-written node
 */
record Signature(int operands, boolean endsInArray, boolean isVoid) {
    private static final String NODE = Node.class.descriptorString();

    static Signature of(Collection<GeneratedClass> generated) {
        int operands = -1;
        boolean endsInArray = false;
        boolean isVoid = false;
        for (GeneratedClass one : generated) {
            for (SpecializationDeclaration specialization : one.declaration().specializations()) {
                List<String> types = specialization.parameters().stream()
                        .filter(parameter -> parameter.role() == Parameter.Role.DYNAMIC)
                        .map(Parameter::descriptor)
                        .toList();
                operands = Math.max(
                        operands,
                        types.size() - (!types.isEmpty() && types.get(0).equals(NODE) ? 1 : 0));
                endsInArray |= !types.isEmpty() && types.get(types.size() - 1).startsWith("[");
                isVoid |= specialization.descriptor().endsWith(")V");
            }
        }
        return new Signature(operands, endsInArray, isVoid);
    }
}
