package dev.lagotto.examples.tree;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RepeatingNode;
import dev.lagotto.examples.nodes.Expression;

/** {@code while}, which gives 0. */
public final class While extends Expression {
    @Child
    private LoopNode loop;

    public While(Expression condition, Expression body) {
        loop = Truffle.getRuntime().createLoopNode(new Iteration(condition, body));
    }

    @Override
    public Object execute(VirtualFrame frame) {
        loop.execute(frame);
        return 0;
    }

    private static final class Iteration extends Node implements RepeatingNode {
        @Child
        private Expression condition;

        @Child
        private Expression body;

        Iteration(Expression condition, Expression body) {
            this.condition = condition;
            this.body = body;
        }

        @Override
        public boolean executeRepeating(VirtualFrame frame) {
            if (!condition.executeCondition(frame)) {
                return false;
            }
            body.execute(frame);
            return true;
        }
    }
}
