package dev.lagotto.report.internal.gate;

import java.util.ArrayList;
import java.util.List;

/**
 * What a gate found.
 *
 * @param failures why it does not hold
 * @param notes what is worth knowing either way
 */
public record Verdict(List<String> failures, List<String> notes) {
    public boolean holds() {
        return failures.isEmpty();
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        lines.add(holds() ? "The coverage check passed." : "The coverage check failed:");
        failures.forEach(failure -> lines.add("  " + failure));
        lines.addAll(notes);
        return String.join("\n", lines);
    }
}
