package demo;

import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;

@GenerateInline(false)
public abstract class TwiceNode extends Node {
    public abstract Object execute(Object value);

    @Specialization
    static int doInt(int value) {
        return value * 2;
    }

    @Specialization
    static String doString(String value) {
        return value.repeat(2);
    }
}
