package dev.lagotto.verifier;

import dev.lagotto.introspection.internal.text.Numbers;
import java.util.Arrays;
import java.util.List;

/** The list of faults as text, and as an error. */
final class Report {
    private static final List<String> ENTRY_POINTS =
            List.of("Report", "Verification", "NodeVerifier", "GuestVerifier", "Replay");

    private Report() {}

    static String of(String subject, List<Fault> faults) {
        StringBuilder text = new StringBuilder("Found "
                + (faults.isEmpty() ? "no fault" : Numbers.count(faults.size(), "fault")) + " in " + subject + ".");
        for (int i = 0; i < faults.size(); i++) {
            text.append("\n\n").append(i + 1).append(") ").append(faults.get(i));
        }
        return text.toString();
    }

    /** An error whose first frame is the caller's. */
    static AssertionError failure(String message) {
        AssertionError error = new AssertionError(message);
        String prefix = Report.class.getPackageName() + ".";
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .dropWhile(frame -> ENTRY_POINTS.stream()
                        .anyMatch(name -> frame.getClassName().equals(prefix + name)))
                .toArray(StackTraceElement[]::new));
        return error;
    }
}
