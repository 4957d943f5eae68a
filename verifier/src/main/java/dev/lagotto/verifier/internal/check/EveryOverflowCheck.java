package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.Reach;
import java.util.List;

/** The user's own values overflow each inline cache. */
final class EveryOverflowCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        Reach reach = evidence.exploration.reach();
        List<String> missed = reach.notOverflowed();
        if (missed.isEmpty() && reach.caches().isEmpty()) {
            return new Verdict.NotApplied("the node has no inline cache");
        }
        return Verdict.of(missed.stream()
                .map(name -> new Fault(
                        Check.EVERY_OVERFLOW, name + " never overflowed", "Add more distinct values than its limit."))
                .toList());
    }
}
