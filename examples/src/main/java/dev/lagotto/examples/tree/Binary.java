package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.nodes.OperatorNode;

/** {@code left operator right}. */
public final class Binary extends Expression {
    @Child
    private Expression left;

    @Child
    private OperatorNode operator;

    @Child
    private Expression right;

    public Binary(Expression left, OperatorNode operator, Expression right) {
        this.left = left;
        this.operator = operator;
        this.right = right;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return operator.execute(left.execute(frame), right.execute(frame));
    }
}
