package dev.lagotto.report.internal.input;

/** There is no data, or no node class. A build may skip a report for this reason, but never a gate. */
public final class NothingFoundException extends BadInputException {
    private static final long serialVersionUID = 1L;

    public NothingFoundException(String message) {
        super(message);
    }
}
