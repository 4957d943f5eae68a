package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;

/** {@code if}, which gives the value of the branch that ran. */
public final class If extends Expression {
    @Child
    private Expression condition;

    @Child
    private Expression then;

    @Child
    private Expression otherwise;

    public If(Expression condition, Expression then, Expression otherwise) {
        this.condition = condition;
        this.then = then;
        this.otherwise = otherwise;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return condition.executeCondition(frame) ? then.execute(frame) : otherwise.execute(frame);
    }
}
