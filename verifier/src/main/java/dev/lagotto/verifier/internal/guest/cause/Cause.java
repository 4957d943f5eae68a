package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.verifier.Check;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a fault comes from. Faults with one key are one fault.
 *
 * @param key one line with no line number in it, so that a file of known faults outlasts edits
 * @param node the class of the node at fault, or an empty string
 * @param explanation lines for the report
 */
public record Cause(Check check, String key, String node, List<String> explanation) {
    public Cause shownOnlyByTheHost() {
        List<String> lines = new ArrayList<>(explanation);
        lines.add("It shows only when the host makes the call, through Value.invokeMember.");
        return new Cause(check, key, node, lines);
    }
}
