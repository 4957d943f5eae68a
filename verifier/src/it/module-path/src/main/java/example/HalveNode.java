package example;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;

/** Faulty: once it has seen a long, it halves ints as it does longs. */
@NodeChild(value = "operand", type = HalveNode.Expression.class)
@GenerateInline(false)
public abstract class HalveNode extends Node {
    abstract static class Expression extends Node {
        abstract Object execute(VirtualFrame frame);
    }

    static final class Half {
        private final double value;

        Half(double value) {
            this.value = value;
        }
    }

    static HalveNode create(Expression operand) {
        return HalveNodeGen.create(operand);
    }

    abstract Object execute(VirtualFrame frame);

    @Specialization(guards = "value == cached", limit = "1")
    static Object doInt(int value, @Cached("value") int cached) {
        return new Half(cached / 2);
    }

    @Specialization
    static Object doNumber(Number value) {
        return new Half(value.doubleValue() / 2);
    }
}
