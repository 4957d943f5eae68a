package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.lagotto.examples.values.Numbers;
import dev.lagotto.examples.values.PupException;

/** The builtin {@code max}. */
public abstract class MaxNode extends OperatorNode {
    @Specialization
    int doInts(int left, int right) {
        return Math.max(left, right);
    }

    @Specialization(replaces = "doInts")
    Object doLongs(long left, long right) {
        return Numbers.narrow(Math.max(left, right));
    }

    @Fallback
    Object doError(Object left, Object right) {
        throw new PupException("max needs two numbers", this);
    }
}
