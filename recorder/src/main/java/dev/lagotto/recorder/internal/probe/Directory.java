package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.scope.Instance;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Holds the cells of a node that its chains have no room for: those of inlined nodes and of instructions, those of a
 * node that sees many types, and all once threads share it. Each is at the place that its call gives, or soon after it.
 */
final class Directory {
    /** Fills the gaps. Unlike null, it is a constant to the partial evaluator. */
    static final Cell GAP = new Cell();

    /** Keeps the cell that is allocated next off the cache line of a table that threads share. */
    private static final int PADDING = 16;

    /** By {@link Call#instanceId}. */
    final Map<Long, Instance> instances;
    /** If the node is an inlined one, the qualifier of its calls; else -1. */
    final int inlining;
    /** Whether the node is a copy, and so may have state that it never specialized to. */
    final boolean ofCopy;

    final boolean shared;

    @CompilationFinal(dimensions = 1)
    private final Cell[] cells;

    private final int mask;
    private int size;

    Directory(Map<Long, Instance> instances, int inlining, boolean ofCopy, boolean shared, List<Cell> content) {
        this.instances = instances;
        this.inlining = inlining;
        this.ofCopy = ofCopy;
        this.shared = shared;
        // With room to grow, or dropping a cell for each new one would rebuild it each time.
        this.mask = Integer.highestOneBit(6 * content.size() + 1) - 1;
        this.cells = new Cell[mask + 1 + (shared ? PADDING : 0)];
        Arrays.fill(cells, GAP);
        for (Cell cell : content) {
            add(cell);
        }
    }

    /** Where the search for a cell begins. */
    int home(int call, int qualifier, int thread) {
        int place = call + 11 * qualifier;
        return shared ? place + 5 * thread : place;
    }

    Cell at(int place) {
        return cells[place & mask];
    }

    boolean hasRoom() {
        return 2 * (size + 1) <= mask + 1;
    }

    void add(Cell cell) {
        Cell moving = cell;
        for (int place = home(cell.call, cell.key.qualifier, cell.lane.thread.id); moving != GAP; place++) {
            Cell present = at(place);
            // One that only waits to be settled gives up its place.
            if (present == GAP || (moving == cell && present.owner == Cell.NOBODY && !present.lane.isIdle())) {
                cells[place & mask] = moving;
                moving = present;
            }
        }
        size++;
    }

    void addCellsTo(List<Cell> all) {
        for (Cell cell : cells) {
            if (cell != GAP) {
                all.add(cell);
            }
        }
    }
}
