package dev.lagotto.introspection.internal.model;

/** A generated class is not as any known DSL processor writes it, or a class file that it needs is missing. */
public final class UnrecognisedCodeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnrecognisedCodeException(String reason) {
        super(reason);
    }

    public UnrecognisedCodeException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
