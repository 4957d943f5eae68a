package dev.lagotto.recorder.internal.scope;

import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.probe.Cell;
import org.jspecify.annotations.Nullable;

/** One count of one {@link Instance} for one recording, in a chain of all the instance's counts. */
public final class Share {
    /** What is counted. */
    public enum Kind {
        EXECUTIONS,
        REWRITES,
        RESPECIALIZATIONS,
        UNREPORTED_OVERFLOWS
    }

    public static final int KINDS = Kind.values().length;

    final Sink sink;
    public final Key key;
    public final Kind kind;
    public long count;
    public @Nullable Share next;

    Share(Sink sink, Key key, Kind kind, long count, @Nullable Share next) {
        this.sink = sink;
        this.key = key;
        this.kind = kind;
        this.count = count;
        this.next = next;
    }

    /** A new chain with what is settled of an instance for one recording. */
    static @Nullable Share settled(Instance instance, Sink sink) {
        Share copy = null;
        for (Share share = instance.shares; share != null; share = share.next) {
            if (share.sink == sink) {
                copy = new Share(sink, share.key, share.kind, share.count, copy);
            }
        }
        return copy;
    }

    /** Puts what a cell has counted so far before a chain. */
    static Share counting(Cell cell, long count, Sink sink, @Nullable Share chain) {
        Share rest = cell.respecialized ? new Share(sink, cell.key, Kind.RESPECIALIZATIONS, 1, chain) : chain;
        return new Share(sink, cell.key, Kind.EXECUTIONS, count, rest);
    }
}
