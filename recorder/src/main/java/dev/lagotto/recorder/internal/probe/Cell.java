package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * How often one thread, in one {@link Lane}, called one specialization of one node with one list of argument types.
 * Only that thread writes the count, so it is exact without atomics.
 *
 * <p>It is a weak reference for the sake of {@link Instance}, so that most nodes cost one object.
 */
public abstract class Cell extends WeakReference<Node> {
    /** What a cell counts. Only calls are counted on the fast path. */
    enum Kind {
        CALL,
        REWRITE,
        RESPECIALIZATION
    }

    final Key key;
    final Lane lane;
    long count;

    /** The next cell of the same instance. Guarded by {@link Scopes#LOCK}. */
    @Nullable
    Cell next;

    Cell(@Nullable Node node, Key key, Lane lane) {
        super(node);
        this.key = key;
        this.lane = lane;
    }

    abstract Instance instance();

    Kind kind() {
        return Kind.CALL;
    }

    /** Most respecializations come with a new cell, which has room to note one. That saves them a cell of their own. */
    boolean tryNoteRespecialization() {
        return false;
    }

    long respecializations() {
        return 0;
    }

    /** Any cell but the first of its instance. */
    static class Further extends Cell {
        final Instance instance;
        private boolean respecialized;

        Further(Instance instance, Key key, Lane lane) {
            super(null, key, lane);
            this.instance = instance;
        }

        @Override
        final Instance instance() {
            return instance;
        }

        @Override
        final boolean tryNoteRespecialization() {
            // Pooling may have dropped the cell of a retired lane.
            boolean room = !respecialized && !lane.isRetired();
            respecialized |= room;
            return room;
        }

        @Override
        long respecializations() {
            return respecialized ? 1 : 0;
        }
    }

    /** A cell that is in no table, and is written under the lock. */
    static final class Aside extends Further {
        private final Kind kind;

        Aside(Instance instance, Key key, Lane lane, Kind kind) {
            super(instance, key, lane);
            this.kind = kind;
        }

        @Override
        Kind kind() {
            return kind;
        }

        @Override
        long respecializations() {
            return kind == Kind.RESPECIALIZATION ? count : 0;
        }
    }

    /** A cell of a node that threads share. The padding keeps their counts on different cache lines. */
    @SuppressWarnings("unused")
    static final class Padded extends Further {
        private long p0, p1, p2, p3, p4, p5, p6, p7, p8;

        Padded(Instance instance, Key key, Lane lane) {
            super(instance, key, lane);
        }
    }
}
