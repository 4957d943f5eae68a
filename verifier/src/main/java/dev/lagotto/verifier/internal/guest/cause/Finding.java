package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** A confirmed fault of one function, as text. */
public record Finding(Cause cause, String function, int calls, String summary, String evidence) {
    private static final int MOST_PRELUDE_LINES = 5;
    private static final int MOST_REPEATS_TO_SPELL_OUT = 20;

    public static Finding of(Proof proof, Inputs inputs, String prelude) {
        Cause cause = Objects.requireNonNull(proof.cause());
        List<Integer> steps = proof.steps();
        String call = inputs.describe(proof.last()) + " ";
        Outcome fresh = proof.fresh();
        String summary;
        String answers;
        if (fresh == null) {
            summary = call + Outcomes.describe(proof.outcome());
            answers = "The call " + Outcomes.describe(proof.outcome()) + ", an internal error.";
        } else {
            List<String> words = Outcomes.contrast(fresh, proof.outcome());
            summary = call + words.get(0) + " on fresh state, but " + words.get(1) + " after "
                    + Numbers.count(steps.size() - 1, "other call");
            answers = "The last call " + words.get(1) + "\nOn its own it " + words.get(0);
        }
        String evidence =
                program(steps, inputs, prelude) + "\n" + answers + "\n\n" + String.join("\n", cause.explanation());
        return new Finding(
                cause, inputs.function().title(), steps.size(), summary.replaceAll("\\s*\\R\\s*", " "), evidence);
    }

    private static String program(List<Integer> steps, Inputs inputs, String prelude) {
        boolean hasRoom = prelude.lines().count() <= MOST_PRELUDE_LINES;
        List<String> lines = new ArrayList<>(hasRoom ? prelude.strip().lines().toList() : List.of());
        lines.addAll(inputs.function().definition());
        for (int from = 0, to = 0; from < steps.size(); from = to) {
            while (to < steps.size() && steps.get(to).equals(steps.get(from))) {
                to++;
            }
            String call = inputs.call(steps.get(from));
            if (to - from > MOST_REPEATS_TO_SPELL_OUT) {
                lines.add(call + "    (" + (to - from) + " times)");
            } else {
                lines.addAll(Collections.nCopies(to - from, call));
            }
        }
        return "In a new engine" + (hasRoom ? "" : ", after the prelude") + ":\n"
                + String.join("\n", lines).indent(2);
    }

    /** The fault, which also shows in these other functions. */
    public Fault toFault(List<String> others) {
        return new Fault(
                cause.check(),
                summary,
                evidence
                        + (others.isEmpty()
                                ? ""
                                : "\n\nThe same cause shows in:\n"
                                        + String.join("\n", others).indent(2).stripTrailing())
                        + "\n\nIts line in a file of known faults: " + key());
    }

    public String key() {
        return KnownFaults.keyOf(cause.key());
    }
}
