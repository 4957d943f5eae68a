package dev.lagotto.verifier.internal.fault;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.search.Mismatch;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/**
 * A mismatch, with what tells its cause from others: the node in which things went another way than when fresh.
 *
 * @param kind the kind of sequence; overflows are told apart later
 * @param fresh the specializations that the last input activates there on a fresh node
 * @param active those that are active there at the end
 */
public record Finding(Mismatch mismatch, Check kind, String node, Set<String> fresh, Set<String> active) {
    static Finding of(NodeTrials trials, Mismatch mismatch) {
        Check kind = kindOf(trials, mismatch);
        if (mismatch.actual() instanceof Crash) {
            return new Finding(mismatch, kind, "", Set.of(), Set.of());
        }
        Map<String, Set<String>> fresh =
                trials.treeAfter(freshSteps(mismatch.steps())).activeByClass();
        Map<String, Set<String>> warm = kind == Check.UNCACHED || kind == Check.REENTRY
                ? Map.of()
                : trials.treeAfter(mismatch.steps()).activeByClass();
        Finding outermost = null;
        for (Map.Entry<String, Set<String>> entry : fresh.entrySet()) {
            Set<String> active = warm.getOrDefault(entry.getKey(), Set.of());
            Finding finding = new Finding(mismatch, kind, entry.getKey(), entry.getValue(), active);
            if (!active.containsAll(entry.getValue())) {
                return finding;
            }
            outermost = outermost == null ? finding : outermost;
        }
        return outermost == null ? new Finding(mismatch, kind, "", Set.of(), Set.of()) : outermost;
    }

    /** The last call, after the events alone. */
    static int[] freshSteps(int[] steps) {
        return Step.extend(Arrays.stream(steps).filter(Step::isEvent).toArray(), Step.last(steps));
    }

    private static Check kindOf(NodeTrials trials, Mismatch mismatch) {
        int[] steps = mismatch.steps();
        if (Step.occursIn(steps, Step.UNCACHED)) {
            return Check.UNCACHED;
        } else if (Step.occursIn(steps, Step.COPY)) {
            return Check.COPIES;
        } else if (Step.occursIn(steps, Step.SWITCH_CONTEXT)) {
            return Check.CONTEXTS;
        } else if (trials.inputs.has(mismatch.last(), Given::isReentrant)
                && trials.trials.judge(new int[] {mismatch.last()}) != null) {
            return Check.REENTRY;
        } else if (trials.settings.checks.contains(Check.COLLECTION)
                && Arrays.stream(steps).anyMatch(trials.subject::isCollection)) {
            return Check.COLLECTION;
        }
        return mismatch.actual() instanceof Crash ? Check.TOTAL : Check.ORDER;
    }

    /** Whether the other is this fault again, perhaps with more going on around it. */
    boolean explains(Finding other) {
        return kind == other.kind
                && mismatch.isLike(other.mismatch)
                && node.equals(other.node)
                && fresh.equals(other.fresh)
                && other.active.containsAll(active);
    }

    /** Whether this is the plain form of a fault that the other shows with a copy or a second context in between. */
    public boolean underlies(Finding other) {
        return isPlain()
                && (other.kind == Check.COPIES || other.kind == Check.CONTEXTS)
                && mismatch.isLike(other.mismatch)
                && node.equals(other.node)
                && fresh.equals(other.fresh);
    }

    /** Whether calls and events alone show it. */
    public boolean isPlain() {
        return kind == Check.ORDER || kind == Check.TOTAL;
    }

    int length() {
        return mismatch.steps().length;
    }
}
