package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.examples.nodes.NegateNodeGen;

/** {@code -operand}. */
public final class Negation extends Expression {
    @Child
    private Expression operand;

    @Child
    private NegateNode negate = NegateNodeGen.create();

    public Negation(Expression operand) {
        this.operand = operand;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return negate.execute(operand.execute(frame));
    }
}
