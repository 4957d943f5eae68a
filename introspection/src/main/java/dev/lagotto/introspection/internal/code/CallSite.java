package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.List;

/** A call of a specialization method: what is passed, and what was checked first. */
record CallSite(SpecializationDeclaration specialization, List<Expression> arguments, Facts facts) {

    static CallSite at(MethodFlow flow, int position, SpecializationDeclaration callee) {
        List<Expression> operands = flow.operands(position);
        int receiver = operands.size() - callee.parameters().size();
        return new CallSite(callee, operands.subList(receiver, operands.size()), flow.facts(position));
    }
}
