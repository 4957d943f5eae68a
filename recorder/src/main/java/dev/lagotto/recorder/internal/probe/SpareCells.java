package dev.lagotto.recorder.internal.probe;

/**
 * One thread's supply of blank cells. They are made many at a time, so that the cells of neighbouring nodes share cache
 * lines. Made one by one, they would lie kilobytes of the slow path's garbage apart until a collection moved them.
 */
public final class SpareCells {
    private static final int MOST = 256;

    private Cell[] cells = {};
    private int taken;

    Cell take() {
        if (taken == cells.length) {
            // Most threads need few.
            Cell[] more = new Cell[Math.min(2 * cells.length + 1, MOST)];
            for (int i = 0; i < more.length; i++) {
                more[i] = new Cell();
            }
            cells = more;
            taken = 0;
        }
        Cell cell = cells[taken];
        cells[taken++] = Directory.GAP;
        return cell;
    }
}
