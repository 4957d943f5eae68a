package dev.lagotto.verifier;

import dev.lagotto.verifier.Suspects.Suspect;
import java.util.Map;
import java.util.Set;

/**
 * A suspect, with what tells its cause from others: the node in which things went another way than when fresh.
 *
 * @param check the kind of sequence; overflows are told apart later
 * @param fresh the specializations that the last input activates there on a fresh node
 * @param active those that are active there at the end
 */
record Finding(Suspect suspect, Check check, String node, Set<String> fresh, Set<String> active) {
    static Finding of(Rig rig, Suspect suspect) {
        Check check = checkOf(suspect);
        if (suspect.outcome() instanceof Crash) {
            return new Finding(suspect, check, "", Set.of(), Set.of());
        }
        Map<String, Set<String>> fresh =
                rig.after(new int[] {suspect.last()}).picture().activeByClass();
        Map<String, Set<String>> warm = check == Check.UNCACHED
                ? Map.of()
                : rig.after(suspect.steps()).picture().activeByClass();
        Finding outermost = null;
        for (Map.Entry<String, Set<String>> entry : fresh.entrySet()) {
            Set<String> active = warm.getOrDefault(entry.getKey(), Set.of());
            Finding finding = new Finding(suspect, check, entry.getKey(), entry.getValue(), active);
            if (!active.containsAll(entry.getValue())) {
                return finding;
            }
            outermost = outermost == null ? finding : outermost;
        }
        return outermost == null ? new Finding(suspect, check, "", Set.of(), Set.of()) : outermost;
    }

    private static Check checkOf(Suspect suspect) {
        if (Step.occursIn(suspect.steps(), Step.UNCACHED)) {
            return Check.UNCACHED;
        } else if (Step.occursIn(suspect.steps(), Step.COPY)) {
            return Check.COPIES;
        } else if (Step.occursIn(suspect.steps(), Step.SWITCH_CONTEXT)) {
            return Check.CONTEXTS;
        }
        return suspect.outcome() instanceof Crash ? Check.TOTAL : Check.ORDER;
    }

    /** Whether the other is this fault again, perhaps with more going on around it. */
    boolean explains(Finding other) {
        if (check != other.check && (!isPlain() || other.check == Check.UNCACHED)) {
            return false;
        }
        if (suspect.outcome() instanceof Crash crash) {
            return other.suspect.outcome() instanceof Crash otherCrash && crash.hasSameCauseAs(otherCrash);
        }
        return !(other.suspect.outcome() instanceof Crash)
                && node.equals(other.node)
                && fresh.equals(other.fresh)
                && other.active.containsAll(active);
    }

    /** Whether calls alone show it. */
    boolean isPlain() {
        return check == Check.ORDER || check == Check.TOTAL;
    }

    int length() {
        return suspect.steps().length;
    }
}
