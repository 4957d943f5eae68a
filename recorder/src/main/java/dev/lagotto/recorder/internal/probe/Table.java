package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives;
import org.jspecify.annotations.Nullable;

/**
 * What the slot of a node holds: nothing, one {@link Instance}, a further cell that stands for itself and its
 * instance, or an array of cells, hashed by call and thread with linear probing. It is read without a lock, which is
 * safe since a thread only ever matches cells that it added.
 */
final class Table {
    private Table() {}

    /** This thread's cell for a call, if it is in the first place to look. The caller compares the types. */
    static @Nullable Cell first(@Nullable Object slot, long tag) {
        long thread = Lane.currentThread();
        Cell cell;
        if (slot instanceof Instance only) {
            cell = only;
        } else if (slot instanceof Cell.Further pair) {
            cell = pair.key.tag == tag ? pair : pair.instance;
        } else if (slot instanceof Cell[] cells) {
            cell = cells[hash(tag, thread) & (cells.length - 1)];
        } else {
            return null;
        }
        return cell != null && likely(cell.key.tag == tag && cell.lane.owner == thread) ? cell : null;
    }

    /** The partial evaluator has no profile of this code, and would lay it out for a miss as often as for a hit. */
    static boolean likely(boolean condition) {
        return CompilerDirectives.injectBranchProbability(CompilerDirectives.FASTPATH_PROBABILITY, condition);
    }

    static @Nullable Cell find(
            @Nullable Object slot,
            long tag,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        long thread = Lane.currentThread();
        if (!(slot instanceof Cell[] cells)) {
            Cell cell = slot instanceof Cell newest ? newest : null;
            while (cell != null
                    && !(cell.key.tag == tag && cell.lane.owner == thread && cell.key.matches(a, b, c, d, e, f))) {
                cell = cell instanceof Cell.Further pair ? pair.instance : null;
            }
            return cell;
        }
        int mask = cells.length - 1;
        Cell cell;
        for (int i = hash(tag, thread); (cell = cells[i & mask]) != null; i++) {
            if (cell.key.tag == tag && cell.lane.owner == thread && cell.key.matches(a, b, c, d, e, f)) {
                return cell;
            }
        }
        return null;
    }

    /** The instance that a call belongs to. */
    static @Nullable Instance instance(@Nullable Object slot, Call call, long tag) {
        if (slot instanceof Cell[] cells) {
            for (Cell cell : cells) {
                if (cell instanceof Instance instance && instance.key.isOfSameNode(call, tag)) {
                    return instance;
                }
            }
        }
        return slot instanceof Cell cell && cell.instance().key.isOfSameNode(call, tag) ? cell.instance() : null;
    }

    /** The cells in a slot, with gaps. */
    static @Nullable Cell[] cells(@Nullable Object slot) {
        if (slot instanceof Cell.Further pair) {
            return new Cell[] {pair.instance, pair};
        }
        return slot instanceof Cell[] cells ? cells : new Cell[] {(Cell) slot};
    }

    /** Adds a cell, and gives the new content of the slot. Needs {@link Scopes#LOCK}. */
    static Object with(@Nullable Object slot, Cell cell) {
        if (cell instanceof Instance ? slot == null : isOnlyCompany(slot, cell)) {
            return cell;
        }
        Cell[] old = cells(slot);
        int kept = 1;
        boolean stale = false;
        for (Cell each : old) {
            kept += each != null && isNeeded(each) ? 1 : 0;
            stale |= each != null && !isNeeded(each);
        }
        if (!stale && 2 * kept <= old.length) {
            put(old, cell);
            return old;
        }
        Cell[] cells = new Cell[Math.max(4, Integer.highestOneBit(4 * kept - 1))];
        for (Cell each : old) {
            if (each != null && isNeeded(each)) {
                put(cells, each);
            }
        }
        put(cells, cell);
        return cells;
    }

    /** Whether the slot holds nothing that is needed but the instance of this cell. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isOnlyCompany(@Nullable Object slot, Cell cell) {
        return slot instanceof Cell present
                && present.instance() == cell.instance()
                && (present instanceof Instance || !isNeeded(present));
    }

    /** An instance stays when its lane is over, since the table is the only way from a node to it. */
    private static boolean isNeeded(Cell cell) {
        return cell instanceof Instance || !cell.lane.isRetired();
    }

    private static void put(@Nullable Cell[] cells, Cell cell) {
        int mask = cells.length - 1;
        Cell moving = cell;
        for (int i = hash(cell.key.tag, cell.lane.thread); moving != null; i++) {
            Cell present = cells[i & mask];
            if (present == null || yields(present, moving)) {
                cells[i & mask] = moving;
                moving = present;
            }
        }
    }

    /** A cell that counts no more gives up its place, and so does one that a padded cell stands in for. */
    private static boolean yields(Cell present, Cell cell) {
        return present.lane.isRetired()
                || (cell instanceof Cell.Padded && present.key == cell.key && present.lane == cell.lane);
    }

    /** The calls of one class have consecutive tags, so they collide only with other threads and inlined nodes. */
    private static int hash(long tag, long thread) {
        return (int) tag + 11 * (int) (tag >>> Integer.SIZE) + 5 * (int) thread;
    }
}
