package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import java.util.List;

/** A value that runs the node again gets, and leaves, the outcomes that two separate nodes would give. */
final class ReentryCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        List<Fault> faults = evidence.faultsOf(Check.REENTRY);
        return faults.isEmpty() && !evidence.node.subject.wasReentered()
                ? new Verdict.NotApplied("no value ever ran the node again")
                : Verdict.of(faults);
    }
}
