package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.examples.values.Numbers;
import dev.lagotto.examples.values.PupException;

/** {@code -} with one operand. Most such operands are literals, so it bets on seeing one value only. */
@GenerateInline(false)
public abstract class NegateNode extends Node {
    public abstract Object execute(Object value);

    @Specialization(guards = "cachedValue == value", limit = "1")
    Object doInt(int value, @Cached("value") int cachedValue) {
        return Numbers.narrow(-(long) cachedValue);
    }

    @Specialization(replaces = "doInt")
    Object doGeneric(Object value) {
        if (value instanceof Integer small) {
            return Numbers.narrow(-small.longValue());
        }
        if (value instanceof Long large && large != Long.MIN_VALUE) {
            return Numbers.narrow(-large);
        }
        throw new PupException("- needs a number that has a negative", this);
    }
}
