package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.NodeEvent;
import java.util.Arrays;
import java.util.List;

/** What one scope counted on one instance, at one moment. It is small, since a closed scope keeps one for each. */
public final class NodeCounts {
    // The columns of a row.
    private static final int SPECIALIZATION = 0;
    private static final int CALLS = 1;
    private static final int REWRITES = 2;
    private static final int RESPECIALIZATIONS = 3;
    private static final int WIDTH = 4;

    private final CountedType type;
    private final History history;

    /** A row for each cell. */
    private final long[] rows;

    NodeCounts(Instance instance, Sink sink) {
        type = instance.type();
        history = instance.history;
        long[] table = new long[WIDTH];
        int row = 0;
        for (Cell cell = instance; cell != null; cell = cell.next) {
            if (cell.lane.feeds(sink)) {
                table = row < table.length ? table : Arrays.copyOf(table, 2 * row);
                table[row + SPECIALIZATION] = cell.key.call.specialization.index;
                table[row + CALLS] = cell.kind() == Cell.Kind.CALL ? cell.count : 0;
                table[row + REWRITES] = cell.kind() == Cell.Kind.REWRITE ? cell.count : 0;
                table[row + RESPECIALIZATIONS] = cell.respecializations();
                row += WIDTH;
            }
        }
        rows = table;
    }

    /** The names of the specializations; the other methods take an index into them. */
    public List<String> names() {
        return type.specializations.stream().map(Specialization::name).toList();
    }

    /** Calls that did not end in a rewrite. */
    public long executions(int specialization) {
        return count(specialization, CALLS) - rewrites(specialization);
    }

    /** Calls that ended in a rewrite. */
    public long rewrites(int specialization) {
        return count(specialization, REWRITES);
    }

    /** How often the node specialized to it after it had specialized before. */
    public long respecializations(int specialization) {
        return count(specialization, RESPECIALIZATIONS);
    }

    /** Whether it was ever replaced while it was active. */
    public boolean wasReplaced(int specialization) {
        return history.replaced.get(specialization);
    }

    /** The history of the node. */
    public List<NodeEvent> events() {
        return history.events();
    }

    private long count(int specialization, int column) {
        long sum = 0;
        for (int row = 0; row < rows.length; row += WIDTH) {
            sum += rows[row + SPECIALIZATION] == specialization ? rows[row + column] : 0;
        }
        return sum;
    }
}
