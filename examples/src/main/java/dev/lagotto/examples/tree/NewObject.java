package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.values.Shape;
import java.util.List;

/** An object literal. */
public final class NewObject extends Expression {
    private final Shape shape;

    @Children
    private final Expression[] values;

    public NewObject(Shape shape, List<Expression> values) {
        this.shape = shape;
        this.values = values.toArray(Expression[]::new);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return shape.newObject(executeAll(frame, values));
    }
}
