package dev.lagotto.compilation;

import java.util.List;

/** What was expected, what happened, and labelled facts about it. */
final class Failure {
    private static final int MOST_OF_A_KIND = 10;
    private static final int LABEL_WIDTH = 8;

    private final StringBuilder text;

    Failure(String expected, String happened) {
        text = new StringBuilder(expected).append('\n').append(happened).append('\n');
    }

    Failure with(String label, String fact) {
        text.append("\n  ")
                .append(label)
                .append(" ".repeat(LABEL_WIDTH - label.length()))
                .append(fact.indent(LABEL_WIDTH + 2).strip());
        return this;
    }

    Failure withSome(String label, List<String> facts) {
        facts.stream().limit(MOST_OF_A_KIND).forEach(fact -> with(label, fact));
        return facts.size() > MOST_OF_A_KIND ? with(label, "and " + (facts.size() - MOST_OF_A_KIND) + " more") : this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
