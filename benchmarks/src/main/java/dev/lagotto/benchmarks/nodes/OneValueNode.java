package dev.lagotto.benchmarks.nodes;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;

/** A cache of one entry, replaced by the generic case. */
@Introspectable
@GenerateInline(false)
public abstract class OneValueNode extends Node {
    public abstract int execute(int value);

    @Specialization(guards = "cachedValue == value", limit = "1")
    static int doInt(@SuppressWarnings("unused") int value, @Cached("value") int cachedValue) {
        return -cachedValue;
    }

    @Specialization(replaces = "doInt")
    static int doGeneric(int value) {
        return -value;
    }
}
