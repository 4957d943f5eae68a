package dev.lagotto.verifier.internal.guest.context;

/** An input has left its context unfit for further calls. */
public final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final int input;
    public final String reason;

    /** Whether it took the whole limit of a call to find that out. */
    public final boolean wasHalted;

    Abandoned(int input, String reason, boolean wasHalted) {
        super(reason, null, false, false);
        this.input = input;
        this.reason = reason;
        this.wasHalted = wasHalted;
    }
}
