package dev.lagotto.verifier.internal.fault;

import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.search.Mismatch;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns suspects into findings: confirmed, shrunk, and one for each cause. */
public final class Triage {
    /** Work to spend on looking for shorter forms of faults that are known already. */
    private static final long POLISH = 200_000;

    private final NodeTrials node;
    private final List<Finding> findings = new ArrayList<>();
    private long polishLeft = POLISH;

    public Triage(NodeTrials node) {
        this.node = node;
    }

    /** Takes over the suspects that the trials have filed. */
    public void takeSuspects() {
        for (Mismatch filed : node.trials.suspects()) {
            long start = node.work();
            Mismatch plain = withoutVariation(filed);
            Mismatch suspect = plain != null ? plain : filed;
            Finding known = findings.isEmpty() ? null : explanation(Finding.of(node, suspect));
            if (known == null || (known.length() > 2 && polishLeft > 0)) {
                shrinkAndAdd(suspect);
                polishLeft -= known == null ? 0 : node.work() - start;
            }
        }
    }

    public List<Finding> findings() {
        return findings;
    }

    /** The same failure from the same calls without copies and contexts, if they show it. */
    private @Nullable Mismatch withoutVariation(Mismatch suspect) {
        if (Lineage.isPlain(suspect.steps()) || suspect.last() < 0 || Step.occursIn(suspect.steps(), Step.UNCACHED)) {
            return null;
        }
        Mismatch plain = node.trials.judge(Lineage.of(suspect.steps()));
        return plain != null && plain.isLike(suspect) ? plain : null;
    }

    private @Nullable Finding explanation(Finding finding) {
        for (Finding known : findings) {
            if (known.explains(finding)) {
                return known;
            }
        }
        return null;
    }

    private void shrinkAndAdd(Mismatch suspect) {
        if (node.trials.confirm(suspect) == null) {
            return;
        }
        boolean isPlain = Lineage.isPlain(suspect.steps());
        int[] steps = node.shrink(suspect.steps(), 1, shorter -> {
            Mismatch again = Lineage.isPlain(shorter) == isPlain ? node.trials.judge(shorter) : null;
            return again != null && again.isLike(suspect) && withoutVariation(again) == null;
        });
        Mismatch shortest = node.trials.confirm(new Mismatch(steps, null, suspect.actual()));
        if (shortest == null) {
            return;
        }
        Finding finding = Finding.of(node, shortest);
        if (steps.length == 1 && finding.isPlain()) {
            throw node.trials.unrepeatable(suspect);
        }
        Finding known = explanation(finding);
        if (known == null || known.length() > finding.length()) {
            findings.remove(known);
            findings.removeIf(finding::explains);
            findings.add(finding);
        }
    }
}
