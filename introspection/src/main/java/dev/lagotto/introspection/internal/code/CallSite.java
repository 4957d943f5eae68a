package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.List;

/** A call of a specialization method: what is passed, and what was checked first. */
record CallSite(SpecializationDeclaration specialization, List<Expression> arguments, Facts facts) {

    static CallSite at(FlowFrame frame, SpecializationDeclaration callee) {
        List<Expression> arguments = new ArrayList<>();
        for (Symbol operand : frame.operands(callee.parameters().size())) {
            arguments.add(operand.expression);
        }
        return new CallSite(callee, arguments, frame.facts());
    }
}
