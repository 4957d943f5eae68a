package dev.lagotto.compilation;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.profiles.InlinedBranchProfile;

/** Has a rewrite and a profile, which are the two ways for a DSL node to invalidate code. */
@SuppressWarnings("truffle")
abstract class AbsNode extends UnaryRoot.Unary {
    static AbsNode create() {
        return AbsNodeGen.create();
    }

    @Specialization(rewriteOn = ArithmeticException.class)
    long doInt(int value, @Cached InlinedBranchProfile negative) {
        if (value < 0) {
            negative.enter(this);
            return Math.negateExact(value);
        }
        return value;
    }

    @Specialization(replaces = "doInt")
    long doWide(int value) {
        return Math.abs((long) value);
    }
}
