package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.library.Library;

/**
 * Whether Truffle wraps libraries in checks of their contracts. The transformer first asks when it meets a class of a
 * language. At the agent's start it would be too early: Surefire enables assertions later, on the class loader.
 */
public final class Muting {
    /** If not, no thread that has cells is ever muted, and the fast path need not look. */
    public static final boolean IS_NEEDED = Library.class.desiredAssertionStatus();

    private Muting() {}
}
