package dev.lagotto.verifier;

/**
 * One distinct fault.
 *
 * @param check the check that it fails
 * @param summary what is wrong, in one line
 * @param details the steps, the outcomes, the state of the node and the lines to paste
 */
public record Fault(Check check, String summary, String details) {
    @Override
    public String toString() {
        return check.title() + ": " + summary + "\n\n"
                + details.indent(2).replaceAll("(?m)^ +$", "").stripTrailing();
    }
}
