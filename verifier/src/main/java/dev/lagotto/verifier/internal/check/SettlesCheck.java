package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.explore.Settling;
import dev.lagotto.verifier.internal.fault.SequenceFaults;
import java.util.List;

/** Repeating the inputs stops changing the node. */
final class SettlesCheck implements NodeCheck {
    private List<int[]> loops = List.of();

    @Override
    public void probe(Evidence evidence) {
        loops = new Settling(evidence.node).search(evidence.exploration.states(), evidence.exploration.budget() / 16);
    }

    @Override
    public Verdict judge(Evidence evidence) {
        return Verdict.of(new SequenceFaults(evidence.node).ofLoops(Check.SETTLES, loops));
    }
}
