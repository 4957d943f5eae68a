package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A call of a specialization method: what is passed, and what was checked first. */
record CallSite(SpecializationDeclaration specialization, List<Expression> arguments, Facts facts) {

    static @Nullable SpecializationDeclaration callee(NodeDeclaration declaration, AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call ? declaration.find(call.owner, call.name, call.desc) : null;
    }

    static CallSite at(FlowFrame frame, SpecializationDeclaration callee) {
        List<Expression> arguments = new ArrayList<>();
        for (Symbol operand : frame.operands(callee.parameters().size())) {
            arguments.add(operand.expression);
        }
        return new CallSite(callee, arguments, frame.facts());
    }
}
