package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.examples.values.PupException;
import dev.lagotto.examples.values.PupFunction;

/** Calls a function. The compiler can inline the first two functions that a call site sees. */
@GenerateInline(false)
@ReportPolymorphism
public abstract class DispatchNode extends Node {
    public abstract Object execute(Object function, Object[] arguments);

    @Specialization(guards = "function == cachedFunction", limit = "2")
    Object doDirect(
            PupFunction function,
            Object[] arguments,
            @Cached("function") PupFunction cachedFunction,
            @Cached("create(cachedFunction.target())") DirectCallNode call) {
        return call.call(arguments);
    }

    @Specialization(replaces = "doDirect")
    Object doIndirect(PupFunction function, Object[] arguments, @Cached IndirectCallNode call) {
        return call.call(function.target(), arguments);
    }

    @Fallback
    Object doError(Object function, Object[] arguments) {
        throw new PupException("only functions can be called", this);
    }
}
