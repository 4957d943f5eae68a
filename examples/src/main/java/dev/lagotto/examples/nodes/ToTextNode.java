package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateCached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.examples.values.Numbers;

/** Turns a value into text. It is inlined: its state lives in the node that uses it. */
@GenerateInline
@GenerateCached(false)
@TypeSystemReference(Numbers.class)
public abstract class ToTextNode extends Node {
    public abstract String execute(Node inlineTarget, Object value);

    @Specialization
    static String doString(String value) {
        return value;
    }

    @Specialization
    @TruffleBoundary
    static String doNumber(long value) {
        return Long.toString(value);
    }

    @Fallback
    @TruffleBoundary
    static String doOther(Object value) {
        return value.toString();
    }
}
