package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.explore.Exploration;
import dev.lagotto.verifier.internal.explore.Variations;
import dev.lagotto.verifier.internal.subject.Step;

/** An adopted deep copy answers like the original, and neither disturbs the other. */
final class CopiesCheck implements NodeCheck {
    @Override
    public void probe(Evidence evidence) {
        Exploration exploration = evidence.exploration;
        new Variations(evidence.node)
                .onBothSides(exploration.states(), Step.COPY, Step.SWITCH_NODE, exploration.budget() / 16);
    }

    @Override
    public Verdict judge(Evidence evidence) {
        return Verdict.of(evidence.faultsOf(Check.COPIES));
    }
}
