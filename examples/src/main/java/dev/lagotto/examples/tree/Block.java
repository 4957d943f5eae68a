package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.lagotto.examples.nodes.Expression;
import java.util.List;

/** Statements in order. It gives the value of the last one, or 0. */
public final class Block extends Expression {
    @Children
    private final Expression[] statements;

    public Block(List<Expression> statements) {
        this.statements = statements.toArray(Expression[]::new);
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object last = 0;
        for (Expression statement : statements) {
            last = statement.execute(frame);
        }
        return last;
    }
}
