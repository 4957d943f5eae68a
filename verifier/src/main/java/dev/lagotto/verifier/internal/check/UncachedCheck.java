package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.subject.Step;

/** The uncached version answers like a fresh cached node. */
final class UncachedCheck implements NodeCheck {
    private boolean lacksTheMethod;

    @Override
    public void probe(Evidence evidence) {
        NodeTrials node = evidence.node;
        lacksTheMethod = node.after(Step.UNCACHED).call(node.usable().get(0)) instanceof Crash crash
                && String.valueOf(crash.error().getMessage()).contains("cannot be used for uncached node versions");
        for (int i = 0; !lacksTheMethod && i < node.usable().size(); i++) {
            node.after(Step.UNCACHED).check(node.usable().get(i));
        }
    }

    @Override
    public Verdict judge(Evidence evidence) {
        return lacksTheMethod
                ? new Verdict.NotApplied("the uncached version lacks the execute method that the lambda calls")
                : Verdict.of(evidence.faultsOf(Check.UNCACHED));
    }
}
