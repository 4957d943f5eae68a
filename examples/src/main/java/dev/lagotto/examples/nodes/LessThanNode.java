package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import dev.lagotto.examples.values.Numbers;
import dev.lagotto.examples.values.PupException;

/** {@code <}. Unlike the other operators, it evaluates its operands itself, as children. */
@TypeSystemReference(Numbers.class)
@NodeChild(value = "left", type = Expression.class)
@NodeChild(value = "right", type = Expression.class)
public abstract class LessThanNode extends Expression {
    @Specialization
    boolean doNumbers(long left, long right) {
        return left < right;
    }

    @Specialization
    @TruffleBoundary
    boolean doStrings(String left, String right) {
        return left.compareTo(right) < 0;
    }

    @Fallback
    Object doError(Object left, Object right) {
        throw new PupException("< needs two numbers or two strings", this);
    }
}
