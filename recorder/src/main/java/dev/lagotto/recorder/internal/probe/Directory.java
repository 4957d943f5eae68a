package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.scope.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** As many chains as a node needs, for the cells that its own three do not suit. See {@link Table}. */
final class Directory {
    /** Which cells a directory holds. A node only moves down this list. */
    enum Content {
        /** Those of inlined nodes. */
        INLINED,
        /** All, since the node has many. */
        ALL,
        /** All, with each thread's on chains and cache lines of their own. */
        SHARED
    }

    /** Keeps the cell that is allocated next off the cache line of a table that threads share. */
    private static final int PADDING = 16;

    /** By {@link Call#instanceId}. */
    final Map<Long, Instance> instances;
    /** Whether the node is a copy, and so may have state that it never specialized to. */
    final boolean ofCopy;

    final Content content;

    /** If the node is an inlined one, the qualifier of its calls; else -1. */
    @CompilationFinal
    int inlining = -1;

    /** Whether an inlined node has counted for one of the instances on another node, a child of this one. */
    boolean hasCellsElsewhere;

    @CompilationFinal(dimensions = 1)
    private final @Nullable Cell[] chains;

    private final int mask;
    private final int threadStride;
    private int size;

    Directory(Map<Long, Instance> instances, boolean ofCopy, Content content, int cells) {
        this.instances = instances;
        this.ofCopy = ofCopy;
        this.content = content;
        // With room to grow, or dropping a cell for each new one would rebuild it each time.
        this.mask = Integer.highestOneBit(6 * cells + 1) - 1;
        this.chains = new Cell[mask + 1 + (content == Content.SHARED ? PADDING : 0)];
        this.threadStride = content == Content.SHARED ? 5 : 0;
    }

    /** One for the same node, with these cells. */
    Directory rebuilt(Content newContent, List<Cell> cells) {
        Directory rebuilt = new Directory(instances, ofCopy, newContent, cells.size());
        rebuilt.inlining = inlining;
        rebuilt.hasCellsElsewhere = hasCellsElsewhere;
        for (int i = cells.size() - 1; i >= 0; i--) {
            rebuilt.add(cells.get(i));
        }
        return rebuilt;
    }

    @Nullable
    Cell chain(int call, int qualifier, int thread) {
        return chains[place(call, qualifier, thread)];
    }

    boolean hasRoom() {
        return 2 * (size + 1) <= mask + 1;
    }

    void add(Cell cell) {
        int place = place(cell.call, cell.key.qualifier, cell.lane.thread.id);
        cell.next = chains[place];
        chains[place] = cell;
        size++;
    }

    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (Cell first : chains) {
            Cell.addChain(first, cells);
        }
        return cells;
    }

    private int place(int call, int qualifier, int thread) {
        return (call + 11 * qualifier + threadStride * thread) & mask;
    }
}
