package consumer;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;

@GenerateInline(false)
abstract class SignNode extends Node {
    abstract int execute(int value);

    @Specialization(guards = "value == cachedValue", limit = "1")
    static int doCached(int value, @Cached("value") int cachedValue) {
        return Integer.signum(cachedValue);
    }

    @Specialization(replaces = "doCached")
    static int doGeneric(int value) {
        return Integer.signum(value);
    }
}
