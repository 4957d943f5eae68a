package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.NodeEvent;
import java.util.Arrays;
import java.util.List;

/** What one scope counted on one instance, at one moment. It is small, since a closed scope keeps one for each. */
public final class NodeCounts {
    private static final int KINDS = Cell.Kind.values().length;

    private final CountedType type;
    private final History history;

    /** Pairs: the specialization and kind of a cell, then its count. */
    private final long[] cells;

    NodeCounts(Instance instance, Sink sink) {
        type = instance.type();
        history = instance.history;
        long[] pairs = new long[2];
        int size = 0;
        for (Cell cell = instance; cell != null; cell = cell.next) {
            if (cell.lane.feeds(sink)) {
                pairs = size < pairs.length ? pairs : Arrays.copyOf(pairs, 2 * size);
                pairs[size++] = code(cell.key.call.specialization.index, cell.kind());
                pairs[size++] = cell.count;
            }
        }
        cells = pairs;
    }

    /** The names of the specializations; the other methods take an index into them. */
    public List<String> names() {
        return type.specializations.stream().map(Specialization::name).toList();
    }

    /** Calls that did not end in a rewrite. */
    public long executions(int specialization) {
        return count(specialization, Cell.Kind.CALL) - rewrites(specialization);
    }

    /** Calls that ended in a rewrite. */
    public long rewrites(int specialization) {
        return count(specialization, Cell.Kind.REWRITE);
    }

    /** How often the node specialized to it after it had specialized before. */
    public long respecializations(int specialization) {
        return count(specialization, Cell.Kind.RESPECIALIZATION);
    }

    /** Whether it was ever replaced while it was active. */
    public boolean wasReplaced(int specialization) {
        return history.replaced.get(specialization);
    }

    /** The history of the node. */
    public List<NodeEvent> events() {
        return history.events();
    }

    private long count(int specialization, Cell.Kind kind) {
        long sum = 0;
        for (int i = 0; i < cells.length; i += 2) {
            sum += cells[i] == code(specialization, kind) ? cells[i + 1] : 0;
        }
        return sum;
    }

    @SuppressWarnings("EnumOrdinal") // The code never leaves this object.
    private static long code(int specialization, Cell.Kind kind) {
        return (long) specialization * KINDS + kind.ordinal();
    }
}
