package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.lagotto.examples.values.PupException;

/** {@code -} with two operands. */
public abstract class SubtractNode extends OperatorNode {
    @Specialization(rewriteOn = ArithmeticException.class)
    int doInt(int left, int right) {
        return Math.subtractExact(left, right);
    }

    @Specialization(replaces = "doInt")
    long doLong(long left, long right) {
        try {
            return Math.subtractExact(left, right);
        } catch (ArithmeticException e) {
            throw overflow();
        }
    }

    @Fallback
    Object doError(Object left, Object right) {
        throw new PupException("- needs numbers", this);
    }
}
