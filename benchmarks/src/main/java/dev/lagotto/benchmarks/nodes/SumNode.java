package dev.lagotto.benchmarks.nodes;

import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;

/** Does next to nothing, so that what counting adds can be seen. */
@SuppressWarnings("truffle")
public abstract class SumNode extends Node {
    public static SumNode create() {
        return SumNodeGen.create();
    }

    public abstract int execute(Object left, Object right);

    @Specialization
    static int doInt(int left, int right) {
        return left + right;
    }

    @Specialization
    static int doDouble(double left, double right) {
        return (int) (left + right);
    }

    @Specialization
    static int doObject(Object left, Object right) {
        return left == null || right == null ? 0 : 1;
    }
}
