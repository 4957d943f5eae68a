package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.Suspects.Suspect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns suspects into findings: confirmed, shrunk, and one for each cause. */
final class Triage {
    /** Work to spend on looking for shorter forms of faults that are known already. */
    private static final long POLISH = 200_000;

    private final Rig rig;
    private final List<Finding> findings = new ArrayList<>();

    private Triage(Rig rig) {
        this.rig = rig;
    }

    static List<Finding> of(Rig rig) {
        Triage triage = new Triage(rig);
        long endOfPolish = rig.work() + POLISH;
        for (Suspect suspect : rig.suspects.all) {
            Finding known = triage.findings.isEmpty() ? null : triage.explanation(Finding.of(rig, suspect));
            if (known == null || (known.length() > 2 && rig.work() < endOfPolish)) {
                triage.add(Finding.of(rig, triage.shrink(suspect)));
            }
        }
        return triage.findings;
    }

    private @Nullable Finding explanation(Finding finding) {
        for (Finding known : findings) {
            if (known.explains(finding)) {
                return known;
            }
        }
        return null;
    }

    private void add(Finding finding) {
        Finding known = explanation(finding);
        if (known == null || known.length() > finding.length()) {
            findings.remove(known);
            findings.removeIf(finding::explains);
            findings.add(finding);
        }
    }

    private Suspect shrink(Suspect suspect) {
        confirm(suspect);
        int[] steps = Shrinker.shrink(rig, suspect.steps(), 1, shorter -> failure(shorter, suspect) != null);
        return confirm(new Suspect(steps, suspect.outcome()));
    }

    /** Fails with misuse unless the failure is certain: a verifier that blames the node for chance is of no use. */
    private Suspect confirm(Suspect suspect) {
        if (suspect.last() >= 0) {
            rig.baseline.confirm(rig, suspect.last());
        }
        Object outcome = suspect.outcome();
        for (int run = 0; run < 4; run++) {
            outcome = failure(suspect.steps(), suspect);
            if (outcome == null || (suspect.steps().length == 1 && suspect.last() >= 0)) {
                throw new MisuseException("Two fresh nodes answered the same calls differently. After "
                        + (suspect.steps().length - 1) + " earlier steps, "
                        + JavaText.show(rig.inputs, suspect.last()) + " once gave "
                        + Outcomes.describe(suspect.outcome()) + ", and then did not. Look for state outside the node,"
                        + " such as a static field, a random number or a mutated argument (see ValueSet.fresh).");
            }
        }
        return new Suspect(suspect.steps(), outcome);
    }

    /** The last outcome of the steps if it fails in the way that the suspect did, or else null. */
    private @Nullable Object failure(int[] steps, Suspect like) {
        Specimen specimen = rig.after(Arrays.copyOf(steps, steps.length - 1));
        Object outcome = specimen.take(like.last());
        if (outcome == null || rig.isExpected(like.last(), specimen.context(), outcome)) {
            return null;
        }
        boolean alike = like.outcome() instanceof Crash crash
                ? outcome instanceof Crash other && crash.hasSameCauseAs(other)
                : !(outcome instanceof Crash);
        return alike ? outcome : null;
    }
}
