package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.lagotto.examples.values.PupException;

/** {@code +}: adds as {@code int} until that overflows, then as {@code long}. With a string, it joins. */
public abstract class AddNode extends OperatorNode {
    @Specialization(rewriteOn = ArithmeticException.class)
    int doInt(int left, int right) {
        return Math.addExact(left, right);
    }

    @Specialization(replaces = "doInt")
    long doLong(long left, long right) {
        try {
            return Math.addExact(left, right);
        } catch (ArithmeticException e) {
            throw overflow();
        }
    }

    @Specialization(guards = "isString(left) || isString(right)")
    String doString(Object left, Object right, @Cached ToTextNode leftText, @Cached ToTextNode rightText) {
        return join(leftText.execute(this, left), rightText.execute(this, right));
    }

    @Fallback
    Object doError(Object left, Object right) {
        throw new PupException("+ needs numbers or a string", this);
    }

    static boolean isString(Object value) {
        return value instanceof String;
    }

    @TruffleBoundary
    private static String join(String left, String right) {
        return left + right;
    }
}
