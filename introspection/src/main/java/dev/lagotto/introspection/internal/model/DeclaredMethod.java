package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.model.Parameter.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodNode;

/** A method with a DSL annotation. It collects its line and parameter names when it visits its own code. */
final class DeclaredMethod extends MethodVisitor {
    final String owner;
    final String name;
    final String descriptor;
    final Annotations annotations;
    private final MethodNode header;
    private final Type[] types;
    private final @Nullable String[] names;
    private int line;

    DeclaredMethod(String owner, MethodNode header, Annotations annotations) {
        super(Opcodes.ASM9);
        this.owner = owner;
        this.name = header.name;
        this.descriptor = header.desc;
        this.annotations = annotations;
        this.header = header;
        this.types = Type.getArgumentTypes(descriptor);
        this.names = new String[types.length];
        for (int i = 0; header.parameters != null && i < header.parameters.size(); i++) {
            names[i] = header.parameters.get(i).name;
        }
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        if (line == 0) {
            line = number;
        }
    }

    @Override
    public void visitLocalVariable(
            String variable, String type, @Nullable String signature, Label start, Label end, int slot) {
        int parameterSlot = isStatic() ? 0 : 1;
        for (int i = 0; i < types.length; parameterSlot += types[i++].getSize()) {
            if (parameterSlot == slot) {
                names[i] = variable;
            }
        }
    }

    boolean isStatic() {
        return (header.access & Opcodes.ACC_STATIC) != 0;
    }

    int line() {
        return line;
    }

    boolean isSpecialization() {
        return annotations.has(Annotations.SPECIALIZATION) || isFallback();
    }

    boolean isFallback() {
        return annotations.has(Annotations.FALLBACK);
    }

    List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            parameters.add(parameter(i));
        }
        return List.copyOf(parameters);
    }

    private Parameter parameter(int index) {
        Annotations on = new Annotations(
                at(header.visibleParameterAnnotations, index), at(header.invisibleParameterAnnotations, index));
        String declaredName = names[index];
        String type = types[index].getDescriptor();
        String source = on.has(Annotations.CACHED) ? Annotations.CACHED : Annotations.CACHED_LIBRARY;
        String expression = on.text(on.has(Annotations.BIND) ? Annotations.BIND : source, "value");
        List<String> passed = on.texts(Annotations.CACHED, "parameters");
        if (expression == null && !passed.isEmpty()) {
            expression = "create(" + String.join(", ", passed) + ")";
        }
        String group = on.text(Annotations.SHARED, "value");
        if (on.has(Annotations.SHARED) && (group == null || group.isEmpty())) {
            group = declaredName == null ? "" : declaredName;
        }
        boolean weak = "true".equals(on.text(Annotations.CACHED, "weak"));
        return new Parameter(
                declaredName == null ? "arg" + index : declaredName,
                declaredName != null,
                type,
                role(on, type),
                expression == null ? "" : expression,
                weak,
                !weak && !"false".equals(on.text(Annotations.CACHED, "adopt")),
                group);
    }

    private static Role role(Annotations on, String type) {
        if (on.has(Annotations.CACHED)) {
            return Role.CACHED;
        }
        if (on.has(Annotations.CACHED_LIBRARY)) {
            return Role.LIBRARY;
        }
        if (on.has(Annotations.BIND)) {
            return Role.BOUND;
        }
        return type.startsWith("Lcom/oracle/truffle/api/frame/") && type.endsWith("Frame;") ? Role.FRAME : Role.DYNAMIC;
    }

    private static @Nullable List<AnnotationNode> at(List<AnnotationNode> @Nullable [] byParameter, int index) {
        return byParameter == null ? null : byParameter[index];
    }
}
