package dev.lagotto.verifier.internal.guest.state;

import java.util.List;

/** A state of the watched nodes, to come back to. */
public final class Checkpoint {
    final List<Cell> cells;

    Checkpoint(List<Cell> cells) {
        this.cells = cells;
    }

    public void restore() {
        for (Cell cell : cells) {
            cell.restore();
        }
    }
}
