package dev.lagotto.verifier.internal.watch;

/** A call did not end as calls do, and the run ended with it. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final transient Activity activity;

    Halt(String reason, Activity activity, StackTraceElement[] frames) {
        super(reason);
        this.reason = reason;
        this.activity = activity;
        setStackTrace(frames);
    }

    /** Words to follow the input, such as "did not return within 10 s". */
    public String reason() {
        return reason;
    }

    public Activity activity() {
        return activity;
    }

    /** Where the call was. */
    public StackTraceElement[] frames() {
        return getStackTrace();
    }
}
