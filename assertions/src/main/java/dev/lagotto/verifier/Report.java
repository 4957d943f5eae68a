package dev.lagotto.verifier;

import java.util.Arrays;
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
        AssertionError error = new AssertionError(message);
        List<String> own = List.of(
                Report.class.getName(),
                Verification.class.getName(),
                NodeVerifier.class.getName(),
                Replay.class.getName());
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .dropWhile(frame -> own.contains(frame.getClassName()))
                .toArray(StackTraceElement[]::new));
        return error;
    }
}
