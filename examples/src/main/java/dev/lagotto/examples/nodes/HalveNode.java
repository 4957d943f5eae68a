package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;

/**
 * Halves a number, rounding an integer down. It has a fault on purpose, for the verifier to find: once {@code doNumber}
 * is active, it takes integers too, and {@code doInt} never gets its turn.
 */
@GenerateInline(false)
public abstract class HalveNode extends Node {
    public abstract Object execute(Object value);

    @Specialization
    int doInt(int value) {
        return value >> 1;
    }

    @Specialization
    double doNumber(Number value) {
        return value.doubleValue() / 2;
    }
}
