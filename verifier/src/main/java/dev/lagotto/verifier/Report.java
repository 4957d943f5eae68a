package dev.lagotto.verifier;

import dev.lagotto.introspection.internal.text.Frames;
import java.util.List;

/** The list of faults as text, and as an error. */
final class Report {
    private Report() {}

    static String of(String node, List<Fault> faults) {
        StringBuilder text = new StringBuilder("Found "
                + (faults.isEmpty() ? "no fault" : JavaText.count(faults.size(), "fault")) + " in " + node + ".");
        for (int i = 0; i < faults.size(); i++) {
            text.append("\n\n").append(i + 1).append(") ").append(faults.get(i));
        }
        return text.toString();
    }

    /** An error whose first frame is the caller's. */
    static AssertionError failure(String message) {
        return Frames.startAtCaller(
                new AssertionError(message), Report.class, Verification.class, NodeVerifier.class, Replay.class);
    }
}
