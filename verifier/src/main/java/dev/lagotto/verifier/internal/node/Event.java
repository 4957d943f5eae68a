package dev.lagotto.verifier.internal.node;

import dev.lagotto.introspection.MisuseException;
import java.lang.ref.WeakReference;

/** Something that happens around a node between two calls. */
public record Event(String name, Runnable action) {
    private static final int PROBES = 3;

    /** Whether it runs the collector, which takes as long as many thousands of calls. This runs the event. */
    public boolean collectsGarbage() {
        for (int probe = 0; probe < PROBES; probe++) {
            WeakReference<Object> garbage = new WeakReference<>(new Object());
            run();
            if (!garbage.refersTo(null)) {
                return false;
            }
        }
        return true;
    }

    void run() {
        try {
            action.run();
        } catch (RuntimeException e) {
            throw new MisuseException(
                    "The event \"" + name + "\" threw " + e + ". It must be able to happen at any time, and again.", e);
        }
    }
}
