package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;

/** A literal, or the name of a function. */
public final class Constant extends Expression {
    private final Object value;

    public Constant(Object value) {
        this.value = value;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return value;
    }
}
