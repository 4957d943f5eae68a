package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import java.util.ArrayList;
import java.util.List;

/** No input ends in an internal error, on a fresh node or a warm one. */
final class TotalCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        List<Fault> faults = new ArrayList<>(evidence.freshCrashes);
        faults.addAll(evidence.faultsOf(Check.TOTAL));
        return Verdict.of(faults);
    }
}
