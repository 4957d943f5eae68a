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

    /** Any cell but the first of its instance. */
    static class Further extends Cell {
        private final Instance instance;
        private final Kind kind;

        Further(Instance instance, Key key, Lane lane, Kind kind) {
            super(null, key, lane);
            this.instance = instance;
            this.kind = kind;
        }

        @Override
        final Instance instance() {
            return instance;
        }

        @Override
        final Kind kind() {
            return kind;
        }
    }

    /** A cell of a node that threads share. The padding keeps their counts on different cache lines. */
    @SuppressWarnings("unused")
    static final class Padded extends Further {
        private long p0, p1, p2, p3, p4, p5, p6, p7, p8;

        Padded(Instance instance, Key key, Lane lane) {
            super(instance, key, lane, Kind.CALL);
        }
    }
}
