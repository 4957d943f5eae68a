package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compares fresh nodes with the reference function. The other checks extend that to every state. */
final class Disagreements {
    private Disagreements() {}

    /** One fault for each set of specializations that gives a wrong answer. */
    static List<Fault> of(Rig rig, Call reference) {
        List<Fault> faults = new ArrayList<>();
        Set<Object> causes = new HashSet<>();
        Specimen idle = rig.fresh();
        for (IntList kind : rig.baseline.kinds) {
            for (int input : kind.toArray()) {
                if (!rig.isExpected(input, 0, idle.call(input, reference))) {
                    if (causes.add(rig.after(new int[] {input}).picture().activeByClass())) {
                        faults.add(fault(rig, input, reference));
                    }
                    break;
                }
            }
        }
        return faults;
    }

    private static Fault fault(Rig rig, int input, Call reference) {
        rig.baseline.confirm(rig, input);
        int[] steps = {input};
        Transcript transcript = new Transcript(rig, steps);
        return new Fault(
                Check.REFERENCE,
                JavaText.show(rig.inputs, input) + " " + SequenceFaults.verb(transcript.lastOutcome)
                        + ", but the reference " + SequenceFaults.verb(transcript.outcomeOf(input, reference)),
                transcript.steps() + transcript.finalState() + "\n\n" + Regression.of(rig, steps, "verify"));
    }
}
