package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.Exploration;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.fault.Finding;
import dev.lagotto.verifier.internal.fault.SequenceFaults;
import dev.lagotto.verifier.internal.fault.Triage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the checks of one run work on, and what the search has found for them. */
final class Evidence {
    final NodeTrials node;
    final Exploration exploration;
    final List<Fault> freshCrashes;

    private final Triage triage;
    private @Nullable List<Fault> faults;

    Evidence(NodeTrials node, Exploration exploration, List<Fault> freshCrashes, Triage triage) {
        this.node = node;
        this.exploration = exploration;
        this.freshCrashes = freshCrashes;
        this.triage = triage;
    }

    /** The findings that fall to a check, written up. Only a judge may ask. */
    List<Fault> faultsOf(Check check) {
        if (faults == null) {
            faults = new ArrayList<>();
            for (Finding finding : triage.findings()) {
                faults.add(
                        new SequenceFaults(node).of(finding, exploration.reach().caches()));
            }
        }
        List<Fault> own = new ArrayList<>();
        for (Fault fault : faults) {
            if (fault.check() == check) {
                own.add(fault);
            }
        }
        return own;
    }

    /** Whether calls and events on one thread are enough to break the node. */
    boolean failsAlone() {
        return triage.findings().stream().anyMatch(Finding::isPlain);
    }
}
