package dev.lagotto.compilation;

import java.util.List;
import java.util.StringJoiner;

/** The labelled lines under a failure. */
final class Facts {
    private static final int MOST_OF_A_KIND = 10;
    private static final int LABEL_WIDTH = 8;

    private final StringJoiner lines = new StringJoiner("\n");

    Facts with(String label, String fact) {
        lines.add("  " + label + " ".repeat(LABEL_WIDTH - label.length())
                + fact.indent(LABEL_WIDTH + 2).strip());
        return this;
    }

    Facts withSome(String label, List<String> facts) {
        facts.stream().limit(MOST_OF_A_KIND).forEach(fact -> with(label, fact));
        return facts.size() > MOST_OF_A_KIND ? with(label, "and " + (facts.size() - MOST_OF_A_KIND) + " more") : this;
    }

    List<String> asDetails() {
        return List.of(lines.toString());
    }
}
