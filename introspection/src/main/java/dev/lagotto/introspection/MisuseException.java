package dev.lagotto.introspection;

/**
 * Lagotto was asked something that has no true answer, such as the state of a misspelt specialization. The message
 * names the fix. This is never an {@link AssertionError}, so a negated check cannot pass on it.
 */
public class MisuseException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates the exception.
     *
     * @param message the cause and the fix
     */
    public MisuseException(String message) {
        super(message);
    }

    /**
     * Creates the exception.
     *
     * @param message the cause and the fix
     * @param cause what revealed the mistake
     */
    public MisuseException(String message, Throwable cause) {
        super(message, cause);
    }
}
