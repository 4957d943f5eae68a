package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.MetCache;
import dev.lagotto.verifier.internal.explore.Reach;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Outcomes stay right once an inline cache has overflowed. */
final class LimitCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        List<Fault> faults = evidence.faultsOf(Check.PAST_THE_LIMIT);
        String idle = whyNoOverflow(evidence.exploration.reach());
        return faults.isEmpty() && idle != null ? new Verdict.NotApplied(idle) : Verdict.of(faults);
    }

    /** Null if some cache has overflowed. */
    static @Nullable String whyNoOverflow(Reach reach) {
        for (MetCache cache : reach.caches()) {
            if (cache.overflow() != null) {
                return null;
            }
        }
        return reach.notOverflowed().isEmpty() ? "the node has no inline cache" : "no inline cache overflowed";
    }
}
