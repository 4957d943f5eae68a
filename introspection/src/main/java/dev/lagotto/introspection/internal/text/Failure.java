package dev.lagotto.introspection.internal.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts of a failed check, and the one place that turns them into text.
 *
 * @param subject what was checked: "AddNode"
 * @param expectation what was expected of it: "to have active: doInt"
 * @param findings what is the case instead, a clause each
 * @param details blocks of indented lines that show the subject
 * @param comparison two values for an IDE to compare, if there are such
 */
public record Failure(
        String subject,
        String expectation,
        List<String> findings,
        List<String> details,
        @Nullable Comparison comparison) {

    /** Two values, as text: a failure outlives its test, and should keep no guest object alive. */
    public record Comparison(String actual, String expected) {}

    /** The same failure, with another name for its subject. */
    public Failure about(String otherName) {
        return new Failure(otherName, expectation, findings, details, comparison);
    }

    /** The whole message. */
    public String message() {
        return "Expected " + subject + " " + expectation + "\nbut " + mismatch();
    }

    /** The message from the first finding on, for a framework that states the expectation itself. */
    public String mismatch() {
        StringBuilder text = new StringBuilder(String.join("\nand ", findings));
        for (String block : details) {
            text.append("\n\n").append(block);
        }
        return text.toString();
    }
}
