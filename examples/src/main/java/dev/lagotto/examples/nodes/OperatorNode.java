package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.examples.values.Numbers;
import dev.lagotto.examples.values.PupException;

/** An operator with two operands. */
@TypeSystemReference(Numbers.class)
@GenerateInline(value = false, inherit = true)
public abstract class OperatorNode extends Node {
    public abstract Object execute(Object left, Object right);

    final PupException overflow() {
        return new PupException("integer overflow", this);
    }
}
