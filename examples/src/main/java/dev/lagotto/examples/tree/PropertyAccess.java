package dev.lagotto.examples.tree;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.nodes.ReadPropertyNode;
import dev.lagotto.examples.nodes.ReadPropertyNodeGen;

/** {@code receiver.name}. */
public final class PropertyAccess extends Expression {
    @Child
    private Expression receiver;

    @Child
    private ReadPropertyNode read;

    public PropertyAccess(Expression receiver, String name) {
        this.receiver = receiver;
        this.read = ReadPropertyNodeGen.create(name);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return read.execute(receiver.execute(frame));
    }
}
