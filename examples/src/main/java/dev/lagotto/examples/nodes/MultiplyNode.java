package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.lagotto.examples.values.PupException;

/** {@code *}. */
public abstract class MultiplyNode extends OperatorNode {
    @Specialization(rewriteOn = ArithmeticException.class)
    int doInt(int left, int right) {
        return Math.multiplyExact(left, right);
    }

    @Specialization(replaces = "doInt")
    long doLong(long left, long right) {
        try {
            return Math.multiplyExact(left, right);
        } catch (ArithmeticException e) {
            throw overflow();
        }
    }

    @Fallback
    Object doError(Object left, Object right) {
        throw new PupException("* needs numbers", this);
    }
}
