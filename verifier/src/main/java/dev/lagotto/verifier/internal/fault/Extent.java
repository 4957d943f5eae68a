package dev.lagotto.verifier.internal.fault;

import java.util.List;
import java.util.Map;

/**
 * How far a search got.
 *
 * @param sentence that in words
 * @param completeLength the length up to which every sequence was covered; {@link #EXHAUSTIVE} for all
 * @param notes lists to print under the sentence, by label, in this order; empty ones are left out
 */
public record Extent(
        String sentence, long calls, int states, int completeLength, long seed, Map<String, List<String>> notes) {
    public static final int EXHAUSTIVE = Integer.MAX_VALUE;
    public static final String UNREACHED = "Specializations never reached";
    public static final String NOT_OVERFLOWED = "Caches whose limit was not reached";
    public static final String BY_CLASS = "Compared by class, as two fresh results were not equal";

    public List<String> note(String label) {
        return notes.getOrDefault(label, List.of());
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(sentence);
        notes.forEach(
                (label, items) -> text.append(items.isEmpty() ? "" : "\n" + label + ": " + String.join(", ", items)));
        return text.toString();
    }
}
