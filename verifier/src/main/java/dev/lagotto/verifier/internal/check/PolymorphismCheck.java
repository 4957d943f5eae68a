package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.MetCache;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.explore.Reach;
import dev.lagotto.verifier.internal.fault.Transcript;
import java.util.ArrayList;
import java.util.List;

/** A cache that overflows reports polymorphism, so that the runtime can split its function. */
final class PolymorphismCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        Reach reach = evidence.exploration.reach();
        List<Fault> faults = new ArrayList<>();
        for (MetCache cache : reach.caches()) {
            MetCache.Overflow overflow = cache.overflow();
            if (overflow == null) {
                faults.add(new Fault(
                        Check.POLYMORPHISM,
                        cache + " never overflowed, so it is not known to report polymorphism",
                        "Add more distinct values than its limit."));
            } else if (overflow.taker() != null && !overflow.isReported()) {
                faults.add(fault(evidence.node, cache, overflow));
            }
        }
        String idle = LimitCheck.whyNoOverflow(reach);
        return faults.isEmpty() && idle != null ? new Verdict.NotApplied(idle) : Verdict.of(faults);
    }

    private static Fault fault(NodeTrials node, MetCache cache, MetCache.Overflow overflow) {
        Transcript transcript = new Transcript(node, overflow.steps());
        return new Fault(
                Check.POLYMORPHISM,
                cache + " overflows into " + overflow.taker() + " and does not report polymorphism",
                transcript.steps() + transcript.end() + "\n\nPut @ReportPolymorphism on "
                        + cache.nodeClass().getSimpleName()
                        + ", or @ReportPolymorphism.Megamorphic on " + overflow.taker()
                        + ". If splitting would not help, say so with @ReportPolymorphism.Exclude.");
    }
}
