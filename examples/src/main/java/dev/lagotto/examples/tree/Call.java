package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.DispatchNode;
import dev.lagotto.examples.nodes.DispatchNodeGen;
import dev.lagotto.examples.nodes.Expression;
import java.util.List;

/** {@code function(arguments)}. */
public final class Call extends Expression {
    @Child
    private Expression function;

    @Children
    private final Expression[] arguments;

    @Child
    private DispatchNode dispatch = DispatchNodeGen.create();

    public Call(Expression function, List<Expression> arguments) {
        this.function = function;
        this.arguments = arguments.toArray(Expression[]::new);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return dispatch.execute(function.execute(frame), executeAll(frame, arguments));
    }
}
