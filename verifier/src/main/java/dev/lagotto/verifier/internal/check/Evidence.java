package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.Exploration;
import dev.lagotto.verifier.internal.explore.FreshPass;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.fault.Finding;
import dev.lagotto.verifier.internal.fault.SequenceFaults;
import dev.lagotto.verifier.internal.fault.Triage;
import dev.lagotto.verifier.internal.outcome.Crash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the checks of one run work on, and what the search has found for them. */
final class Evidence {
    final NodeTrials node;
    final Exploration exploration;
    final List<Fault> freshCrashes;

    private final List<FreshPass.Cause> causes;
    private final Triage triage;
    private @Nullable List<Fault> faults;

    Evidence(
            NodeTrials node,
            Exploration exploration,
            List<FreshPass.Cause> causes,
            List<Fault> freshCrashes,
            Triage triage) {
        this.causes = causes;
        this.node = node;
        this.exploration = exploration;
        this.freshCrashes = freshCrashes;
        this.triage = triage;
    }

    /** The findings that fall to a check, written up. Only a judge may ask. */
    List<Fault> faultsOf(Check check) {
        if (faults == null) {
            faults = writeUp();
        }
        List<Fault> own = new ArrayList<>();
        for (Fault fault : faults) {
            if (fault.check() == check) {
                own.add(fault);
            }
        }
        return own;
    }

    /** A fault that is reported hides its own echoes. One whose check is skipped hides nothing. */
    private List<Fault> writeUp() {
        List<Fault> written = new ArrayList<>();
        List<Finding> reported = new ArrayList<>();
        for (boolean plain : new boolean[] {true, false}) {
            for (Finding finding : triage.findings()) {
                if (finding.isPlain() == plain
                        && !crashesLikeAFreshNode(finding)
                        && reported.stream().noneMatch(known -> known.underlies(finding))) {
                    Fault fault = new SequenceFaults(node)
                            .of(finding, exploration.reach().caches());
                    written.add(fault);
                    if (node.settings.checks.contains(fault.check())) {
                        reported.add(finding);
                    }
                }
            }
        }
        return written;
    }

    private boolean crashesLikeAFreshNode(Finding finding) {
        return finding.kind() != Check.UNCACHED
                && node.settings.checks.contains(Check.TOTAL)
                && finding.mismatch().actual() instanceof Crash crash
                && !crash.isUnsupported()
                && !crash.place().isEmpty()
                && causes.stream().anyMatch(cause -> cause.first().place().equals(crash.place()));
    }

    /** Whether calls and events on one thread are enough to break the node. */
    boolean failsAlone() {
        return triage.findings().stream().anyMatch(Finding::isPlain);
    }
}
