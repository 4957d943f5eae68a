package example;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;

@GenerateInline(false)
public abstract class NegateNode extends Node {
    public abstract int execute(int value);

    @Specialization(guards = "cachedValue == value", limit = "1")
    int doInt(int value, @Cached("value") int cachedValue) {
        return -cachedValue;
    }

    @Specialization(replaces = "doInt")
    int doGeneric(int value) {
        return -value;
    }
}
