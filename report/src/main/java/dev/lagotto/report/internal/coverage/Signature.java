package dev.lagotto.report.internal.coverage;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.text.Names;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * The values that a caller passes to a specialization.
 *
 * @param descriptors their types, without the frame and the node that it is inlined in
 */
public record Signature(List<String> descriptors) {
    private static final String INLINE_TARGET = "Lcom/oracle/truffle/api/nodes/Node;";

    public static Signature of(SpecializationDeclaration specialization) {
        List<String> descriptors = new ArrayList<>();
        for (Parameter each : specialization.dynamicParameters()) {
            boolean isTarget = descriptors.isEmpty() && each.descriptor().equals(INLINE_TARGET);
            if (!isTarget) {
                descriptors.add(each.descriptor());
            }
        }
        return new Signature(descriptors);
    }

    public static String simpleName(String descriptor) {
        return Names.simple(typeName(descriptor));
    }

    /** Such as {@code int} or {@code a.Outer$Inner[]}. */
    public static String typeName(String descriptor) {
        return switch (descriptor.charAt(0)) {
            case '[' -> typeName(descriptor.substring(1)) + "[]";
            case 'L' -> descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
            default -> ClassDesc.ofDescriptor(descriptor).displayName();
        };
    }

    /** Such as {@code (int, String)}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        descriptors.forEach(each -> text.add(simpleName(each)));
        return text.toString();
    }
}
