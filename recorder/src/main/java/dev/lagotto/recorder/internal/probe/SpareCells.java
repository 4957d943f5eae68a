package dev.lagotto.recorder.internal.probe;

import org.jspecify.annotations.Nullable;

/**
 * One thread's supply of blank cells. They are made many at a time, so that the cells of neighbouring nodes share cache
 * lines. Made one by one, they would lie kilobytes of the slow path's garbage apart until a collection moved them.
 */
public final class SpareCells {
    private static final int MOST = 256;

    /** The blank cells are a chain. */
    private @Nullable Cell first;

    private int made;

    Cell take() {
        Cell cell = first == null ? makeMore() : first;
        first = cell.next;
        cell.next = null;
        return cell;
    }

    private Cell makeMore() {
        // Most threads need few.
        made = Math.min(2 * made + 1, MOST);
        Cell head = new Cell();
        Cell last = head;
        for (int i = 1; i < made; i++) {
            last.next = new Cell();
            last = last.next;
        }
        return head;
    }
}
