package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.splice.MethodPatch;
import dev.lagotto.recorder.internal.splice.Snippet;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Puts probes into one method. They are straight-line code, so the method's frames stay valid. */
final class MethodRewriter implements Opcodes {
    private final MethodPatch method;
    private final ProbeCalls probes;
    private final CountedType type;
    /** Holds the cell during a call that may end in a rewrite, and the next local holds its lane. */
    private final int cellLocal;

    MethodRewriter(MethodPatch method, ProbeCalls probes, CountedType type) {
        this.method = method;
        this.probes = probes;
        this.type = type;
        this.cellLocal = method.code.maxLocals();
    }

    void probe(MethodMap map, Positions positions) {
        if (map.specializes()) {
            probes.specializing(method.entry, map.calls().get(0).specialization());
        }
        for (MethodMap.Call call : map.calls()) {
            SpecializationDeclaration called = type.specializations.get(call.specialization()).declared;
            count(positions.call(call.position()), called, map.specializes());
        }
        for (MethodMap.LimitCheck check : map.limits()) {
            int next = 0;
            while (map.calls().get(next).position() < check.position()) {
                next++;
            }
            int branch =
                    positions.branch(check.position(), map.calls().get(next).position());
            probes.limit(method.before(branch), check.specialization(), check.shape());
        }
    }

    /** Counts before the call, so that a call which throws, or never returns, is an execution too. */
    private void count(int call, SpecializationDeclaration called, boolean specializes) {
        List<String> rewrites = called.rewriteOn().isEmpty() ? List.of() : caughtRewrites(call, called);
        CountedArguments arguments =
                new CountedArguments(method.code, call, called, cellLocal + (rewrites.isEmpty() ? 0 : 2));
        Snippet code = method.before(arguments.start);
        arguments.prepare(code);
        probes.count(code, called.index(), arguments.locals, specializes);
        if (rewrites.isEmpty()) {
            code.op(POP);
        } else {
            code.op(DUP).local(ASTORE, cellLocal).call(ProbeCalls.LANE_OF).local(ASTORE, cellLocal + 1);
            // Notes the rewrite, and throws it on to the call's own handlers.
            method.catching(call, rewrites, List.of("L" + ProbeCalls.CELL + ";", "L" + ProbeCalls.LANE + ";"))
                    .local(ALOAD, cellLocal)
                    .local(ALOAD, cellLocal + 1)
                    .push(specializes ? 0 : 1)
                    .call(ProbeCalls.REWROTE)
                    .op(ATHROW);
        }
        arguments.restore(code);
    }

    /** An exception that the node lets pass is its answer, as the unexpected result of a boxing overload is. */
    private List<String> caughtRewrites(int call, SpecializationDeclaration called) {
        List<String> caught = new ArrayList<>();
        for (Code.Handler handler : method.code.handlersAround(call)) {
            String exception = handler.type();
            if (exception != null && called.rewriteOn().contains(exception)) {
                caught.add(exception);
            }
        }
        return caught;
    }
}
