package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;

/** {@code let name = value}. */
public final class WriteVariable extends Expression {
    private final int slot;

    @Child
    private Expression value;

    public WriteVariable(int slot, Expression value) {
        this.slot = slot;
        this.value = value;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object result = value.execute(frame);
        frame.setObject(slot, result);
        return result;
    }
}
