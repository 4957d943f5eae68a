package dev.lagotto.benchmarks.nodes;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImplicitCast;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.dsl.TypeSystem;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import com.oracle.truffle.api.nodes.Node;
import java.math.BigInteger;

/** A sound {@code +} as languages write it: two rewrites, implicit casts, strings and a fallback. */
@GenerateInline(false)
@TypeSystemReference(VerifiedAddNode.Widening.class)
public abstract class VerifiedAddNode extends Node {
    public abstract Object execute(Object left, Object right);

    @Specialization(rewriteOn = ArithmeticException.class)
    static int doInt(int left, int right) {
        return Math.addExact(left, right);
    }

    @Specialization(replaces = "doInt", rewriteOn = ArithmeticException.class)
    static long doLong(long left, long right) {
        return Math.addExact(left, right);
    }

    @Specialization(replaces = "doLong")
    static BigInteger doBig(long left, long right) {
        return BigInteger.valueOf(left).add(BigInteger.valueOf(right));
    }

    @Specialization
    static double doDouble(double left, double right) {
        return left + right;
    }

    @Specialization
    static double doLongDouble(long left, double right) {
        return (double) left + right;
    }

    @Specialization
    static double doDoubleLong(double left, long right) {
        return left + (double) right;
    }

    @Specialization
    static String doString(String left, String right) {
        return left.concat(right);
    }

    @Fallback
    static Object doOther(@SuppressWarnings("unused") Object left, @SuppressWarnings("unused") Object right) {
        return Double.NaN;
    }

    @TypeSystem
    abstract static class Widening {
        @ImplicitCast
        static long widen(int value) {
            return value;
        }
    }
}
