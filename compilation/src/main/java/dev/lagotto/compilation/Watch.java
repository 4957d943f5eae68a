package dev.lagotto.compilation;

import com.oracle.truffle.runtime.OptimizedCallTarget;
import dev.lagotto.compilation.TrapLog.Trap;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes calls into compiled code until one leaves it, and explains why it did. */
record Watch(Subject subject, List<OptimizedCallTarget> targets, RuntimeEvents events, int rounds) {
    /** Returns null if every call stayed in compiled code. */
    @Nullable
    Failure run(List<Step> steps, String remark) {
        ReachableNodes nodes = new ReachableNodes(targets);
        int losing;
        Trap trap;
        try (TrapLog traps = new TrapLog()) {
            losing = takeUntilCodeIsLost(steps, traps);
            trap = traps.first(events.compileIds());
        }
        if (trap == null && losing < 0) {
            List<String> changes = nodes.changesInCallees();
            return changes.isEmpty()
                    ? null
                    : failure(
                            "the calls changed a function that it calls and does not inline" + remark,
                            new Facts().withSome("node", changes));
        }
        String effect = trap == null || trap.invalidates() ? " invalidated its code" : " left its code";
        return failure(
                steps.get(trap == null ? losing : trap.input()) + effect + remark, explain(trap, nodes.changes()));
    }

    private Failure failure(String finding, Facts facts) {
        return new Failure(Roots.name(targets.get(0)), "to stay compiled", List.of(finding), facts.asDetails(), null);
    }

    private int takeUntilCodeIsLost(List<Step> steps, TrapLog traps) {
        for (int round = 0; round < rounds; round++) {
            for (int step = 0; step < steps.size(); step++) {
                traps.beforeCall(step);
                steps.get(step).take(subject, round, rounds);
                if (events.lostCode()) {
                    return step;
                }
            }
        }
        return -1;
    }

    private Facts explain(@Nullable Trap trap, List<String> changes) {
        List<String> reasons = trap != null ? List.of(trap.describe()) : events.invalidations();
        if (reasons.isEmpty()) {
            reasons = List.of("the JVM dropped the code, as it does when a class is loaded or redefined");
        }
        Facts facts = new Facts().withSome("reason", reasons).withSome("node", changes);
        if (trap != null && trap.isTransfer() && changes.isEmpty()) {
            facts.with("node", "no DSL node changed, so the cause is in hand-written code or a profile")
                    .with("trace", "-Dpolyglot.engine.TraceTransferToInterpreter=true prints its line");
        }
        return facts;
    }
}
