package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.RootNode;
import org.jspecify.annotations.Nullable;

/**
 * Tells nodes that a test or a verifier drives on purpose from those of a guest program. The first count as coverage,
 * but an overflow there is no site.
 */
public final class Exercise implements AutoCloseable {
    private static final ThreadLocal<@Nullable Exercise> CURRENT = new ThreadLocal<>();

    private final @Nullable Exercise outer = CURRENT.get();

    private Exercise() {}

    /** All that this thread runs is an exercise until the result is closed, whichever root it is under. */
    public static Exercise onThisThread() {
        Exercise exercise = new Exercise();
        CURRENT.set(exercise);
        return exercise;
    }

    /** Whether a node under this root, which this thread is running now, is being exercised. */
    public static boolean covers(@Nullable RootNode root) {
        return Mount.isItsRoot(root) || CURRENT.get() != null;
    }

    @Override
    public void close() {
        CURRENT.set(outer);
    }
}
