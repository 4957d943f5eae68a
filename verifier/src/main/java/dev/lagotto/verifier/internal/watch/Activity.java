package dev.lagotto.verifier.internal.watch;

/** What a thread is doing while it runs the user's code. */
public interface Activity {
    /** Names the call. Another thread asks this, outside any context. */
    String describe();

    /** Tries to end the call, from another thread. */
    default void cancel() {}

    /** How many times the limit it may take. */
    default int patience() {
        return 1;
    }
}
