package dev.lagotto.compilation;

import com.oracle.truffle.runtime.OptimizedCallTarget;
import dev.lagotto.compilation.TrapLog.Trap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes calls into compiled code until one leaves it, and explains why it did. */
record Watch(Subject subject, List<OptimizedCallTarget> targets, RuntimeEvents events, int rounds) {
    /** Returns null if every call stayed in compiled code. */
    @Nullable
    Failure run(List<Input> inputs, String remark) {
        ReachableNodes nodes = new ReachableNodes(targets);
        int losing;
        Trap trap;
        try (TrapLog traps = new TrapLog()) {
            losing = callUntilCodeIsLost(inputs, traps);
            trap = traps.first(events.compileIds());
        }
        if (trap == null && losing < 0) {
            return null;
        }
        String effect = trap == null || trap.invalidates() ? " invalidated its code" : " left its code";
        Failure failure = new Failure(
                "Expected " + Roots.name(targets.get(0)) + " to stay compiled",
                "but the call with " + inputs.get(trap == null ? losing : trap.input()) + effect + remark);
        return explain(failure, trap, nodes.changes());
    }

    private int callUntilCodeIsLost(List<Input> inputs, TrapLog traps) {
        for (int round = 0; round < rounds; round++) {
            for (int input = 0; input < inputs.size(); input++) {
                traps.beforeCall(input);
                subject.call(inputs.get(input));
                if (events.lostCode()) {
                    return input;
                }
            }
        }
        return -1;
    }

    private Failure explain(Failure failure, @Nullable Trap trap, List<String> changes) {
        List<String> reasons = trap != null ? List.of(trap.describe()) : events.invalidations();
        if (reasons.isEmpty()) {
            reasons = List.of("the JVM dropped the code, as it does when a class is loaded or redefined");
        }
        failure.withSome("reason", reasons).withSome("node", changes);
        if (trap != null && trap.isTransfer() && changes.isEmpty()) {
            failure.with("node", "no DSL node changed, so the cause is in hand-written code or a profile")
                    .with("trace", "-Dpolyglot.engine.TraceTransferToInterpreter=true prints its line");
        }
        return failure;
    }
}
