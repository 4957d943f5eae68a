package dev.lagotto.verifier.internal.guest.context;

/** An input has left its context unfit for further calls. */
public final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final int input;
    public final String reason;

    Abandoned(int input, String reason) {
        super(reason, null, false, false);
        this.input = input;
        this.reason = reason;
    }
}
