package dev.lagotto.introspection.internal.host;

import com.oracle.truffle.api.nodes.RootNode;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Tells nodes that a test or a verifier drives on purpose from those of a guest program. The first count as coverage,
 * but an overflow there is no site.
 */
public final class Exercise implements AutoCloseable {
    /** A thread that a test starts is part of that test, for as long as the test lasts. */
    private static final ThreadLocal<@Nullable Exercise> CURRENT = new InheritableThreadLocal<>();

    /** The roots of the nodes under test right now. They are few, and their {@code hashCode} is the user's code. */
    private static final List<WeakReference<RootNode>> ROOTS = new CopyOnWriteArrayList<>();

    private final @Nullable Exercise outer = CURRENT.get();
    private final Thread thread = Thread.currentThread();
    private final boolean coversGuestCode;
    private volatile boolean isClosed;

    private Exercise(boolean coversGuestCode) {
        this.coversGuestCode = coversGuestCode || (outer != null && outer.coversGuestCodeHere());
    }

    /** All that this thread runs is an exercise until the result is closed, whichever root it is under. */
    public static Exercise onThisThread() {
        return begin(true);
    }

    /** This thread runs a test until the result is closed. The nodes that it makes for itself are an exercise. */
    public static Exercise inTest() {
        return begin(false);
    }

    private static Exercise begin(boolean coversGuestCode) {
        Exercise exercise = new Exercise(coversGuestCode);
        CURRENT.set(exercise);
        return exercise;
    }

    /** All under this root is an exercise, on any thread, until the result is run. */
    public static Runnable under(RootNode root) {
        WeakReference<RootNode> mark = new WeakReference<>(root);
        ROOTS.add(mark);
        return () -> ROOTS.remove(mark);
    }

    /** Whether a node under this root, which this thread is running now, is being exercised. */
    public static boolean covers(@Nullable RootNode root) {
        return covers(root, true);
    }

    /**
     * Whether a node that this thread is running now is being exercised. In a test, that includes a node with neither a
     * language nor guest source: no parser made it.
     */
    public static boolean covers(@Nullable RootNode root, boolean hasGuestSource) {
        if (Mount.isItsRoot(root) || (root != null && isUnderTest(root))) {
            return true;
        }
        Exercise current = CURRENT.get();
        return current != null
                && !current.isClosed
                && (current.coversGuestCodeHere()
                        || (!hasGuestSource && (root == null || root.getLanguageInfo() == null)));
    }

    private boolean coversGuestCodeHere() {
        return coversGuestCode && thread.equals(Thread.currentThread());
    }

    private static boolean isUnderTest(RootNode root) {
        for (WeakReference<RootNode> mark : ROOTS) {
            if (mark.refersTo(root)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        isClosed = true;
        CURRENT.set(outer);
    }
}
