package dev.lagotto.recorder.internal.probe;

/**
 * Guards work that initializes classes. Languages test their handling of stack overflows, and a class whose initializer
 * overflows is broken for the rest of the run, even if it is the JDK's.
 */
public final class Headroom {
    private static final int FRAMES = 1000;

    private Headroom() {}

    /** Whether this thread's stack has some tens of kilobytes left. */
    public static boolean exists() {
        try {
            return descend(FRAMES) == FRAMES;
        } catch (StackOverflowError e) {
            return false;
        }
    }

    private static int descend(int frames) {
        return frames == 0 ? 0 : descend(frames - 1) + 1;
    }
}
