package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.explore.Exploration;
import dev.lagotto.verifier.internal.explore.Variations;
import dev.lagotto.verifier.internal.subject.Step;

/** A node that two contexts use answers each like a fresh node of its own. */
final class ContextsCheck implements NodeCheck {
    @Override
    public void probe(Evidence evidence) {
        Exploration exploration = evidence.exploration;
        new Variations(evidence.node)
                .onBothSides(exploration.states(), Step.SWITCH_CONTEXT, Step.SWITCH_CONTEXT, exploration.budget() / 4);
    }

    @Override
    public Verdict judge(Evidence evidence) {
        return Verdict.of(evidence.faultsOf(Check.CONTEXTS));
    }
}
