package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.probe.Directory.Content;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.ThreadState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one node, in chains with the newest first. The calls of a class have consecutive numbers, so each of the
 * few that a node makes mostly has one of the node's own chains to itself, with a cell for each list of argument types.
 * The cells of inlined nodes are in a {@link Directory}, and all move there once they are many, or threads share them.
 *
 * <p>Changes need {@link Scopes#LOCK}. Reading does not, since a thread only ever matches cells that it added. One that
 * loses its way while cells move claims its cell again.
 */
public final class Table {
    private static final int LONGEST_CHAIN = 3;

    private Table() {}

    /** A cell for the calling thread, which is its own in this lane already, or else is idle. */
    public static Cell claim(Node host, Key key, Instance instance, Lane lane) {
        ThreadState thread = lane.thread;
        boolean inlined = key.call.caller == Caller.INLINED;
        boolean meetsOtherThread = false;
        for (Cell cell = Slots.chainFor(host, inlined, key.call.number, key.qualifier);
                cell != null;
                cell = cell.next) {
            if (cell.key == key
                    && cell.instance == instance
                    && (cell.lane == thread.idle || (cell.lane == lane && cell.owner == thread.id))) {
                return cell;
            }
            meetsOtherThread |= cell.owner != Cell.NOBODY && cell.owner != thread.id && !cell.lane.isFinished();
        }
        if (meetsOtherThread && listed(host) != Content.SHARED) {
            share(host);
        }
        Content listed = listed(host);
        Cell cell = listed == Content.SHARED ? new Cell.Padded() : thread.spareCells.take();
        cell.assign(key, instance, thread.idle);
        if (inlined || listed != Content.INLINED) {
            list(host, cell);
        } else if (key.call.caller == Caller.SHARED_OPERATION || !chain(Slots.own(host), cell)) {
            listAll(host, Content.ALL, cells(host));
            list(host, cell);
        }
        return cell;
    }

    /** The instance that a call belongs to, if it is known. */
    public static @Nullable Instance instance(Node holder, long instanceId) {
        return Slots.of(holder) == null ? null : instances(holder).get(instanceId);
    }

    /** The instances that a node holds, by {@link Call#instanceId}. Without a directory, that is one at most. */
    public static Map<Long, Instance> instances(Node holder) {
        Directory directory = directoryOf(holder);
        if (directory != null) {
            return directory.instances;
        }
        Object slots = Slots.of(holder);
        for (int chain = 0; slots != null && chain < Slots.CHAINS; chain++) {
            Cell first = Slots.chain(slots, chain);
            if (first != null) {
                return Map.of(first.key.instanceId(), first.instance);
            }
        }
        return Map.of();
    }

    /** Gives a node an instance. That is needless if {@link #needsNoDirectory}, and a cell follows at once. */
    public static void register(Node holder, long instanceId, Instance instance) {
        directory(holder).instances.put(instanceId, instance);
    }

    /** Whether a first cell for this call would be enough to lead to its instance. */
    public static boolean needsNoDirectory(Node node, Call call) {
        return Slots.of(node) == null
                && !Slots.isCopy(node)
                && call.caller != Caller.INLINED
                && call.caller != Caller.SHARED_OPERATION;
    }

    public static boolean isCopy(Node node) {
        Directory directory = directoryOf(node);
        return directory != null ? directory.ofCopy : Slots.isCopy(node);
    }

    public static List<Cell> cells(Node host) {
        List<Cell> cells = new ArrayList<>();
        Object slots = Slots.of(host);
        for (int chain = 0; slots != null && chain < Slots.CHAINS; chain++) {
            Cell.addChain(Slots.chain(slots, chain), cells);
        }
        Directory directory = directoryOf(host);
        if (directory != null) {
            cells.addAll(directory.cells());
        }
        return cells;
    }

    /** Whether {@link #cells} may lack some that count for the node's {@link #instances}. */
    public static boolean hasCellsElsewhere(Node holder) {
        Directory directory = directoryOf(holder);
        return directory != null && directory.hasCellsElsewhere;
    }

    public static void markCellsElsewhere(Node holder) {
        directory(holder).hasCellsElsewhere = true;
    }

    /** The {@link Key#qualifier} of a call. */
    static int qualifier(@Nullable Node inlined, int bci) {
        return inlined == null ? bci + 1 : inlining(inlined);
    }

    /** The qualifier that {@link #markInlined} gave to a node, or -1. */
    public static int inlining(Node inlined) {
        Directory directory = directoryOf(inlined);
        return directory == null ? -1 : directory.inlining;
    }

    public static void markInlined(Node inlined, int qualifier) {
        directory(inlined).inlining = qualifier;
    }

    /** Puts a cell on the node's own chain, unless that is full. */
    private static boolean chain(Object slots, Cell added) {
        List<Cell> chain = new ArrayList<>(LONGEST_CHAIN);
        Cell.addChain(Slots.chain(slots, added.call), chain);
        List<Cell> kept = withUseful(added, chain);
        if (kept.size() > LONGEST_CHAIN) {
            return false;
        }
        for (int i = 0; i < kept.size(); i++) {
            kept.get(i).next = i + 1 < kept.size() ? kept.get(i + 1) : null;
        }
        Slots.setChain(slots, added.call, added);
        return true;
    }

    private static void list(Node host, Cell added) {
        Directory old = directory(host);
        if (old.hasRoom()) {
            old.add(added);
        } else {
            Slots.setDirectory(Slots.own(host), old.rebuilt(old.content, withUseful(added, old.cells())));
        }
    }

    private static List<Cell> withUseful(Cell added, List<Cell> present) {
        List<Cell> kept = new ArrayList<>(present.size() + 1);
        kept.add(added);
        for (Cell cell : present) {
            if (isOfUse(cell, added)) {
                kept.add(cell);
            }
        }
        return kept;
    }

    /** False for what another thread left behind, what waits for a class that is gone, and what a slow cell replaces. */
    private static boolean isOfUse(Cell cell, Cell added) {
        return !cell.lane.isIdle()
                || (cell.lane == added.lane
                        && !cell.key.isUnloaded()
                        && cell.key.slow == cell.instance.history.isSlow(cell.key.specialization()));
    }

    /** When a second thread comes to a node, the first one moves to padded cells as well. */
    private static void share(Node host) {
        List<Cell> unsettled = new ArrayList<>();
        for (Cell cell : cells(host)) {
            cell.owner = Cell.NOBODY;
            // It stays until it is settled, so that a query of this node finds its count.
            if (!cell.lane.isIdle()) {
                unsettled.add(cell);
            }
        }
        listAll(host, Content.SHARED, unsettled);
    }

    private static void listAll(Node host, Content content, List<Cell> cells) {
        Directory all = directory(host).rebuilt(content, cells);
        Slots.setDirectory(Slots.own(host), all);
        Slots.clearChains(Slots.own(host));
    }

    private static Content listed(Node host) {
        Directory directory = directoryOf(host);
        return directory == null ? Content.INLINED : directory.content;
    }

    private static @Nullable Directory directoryOf(Node node) {
        Object slots = Slots.of(node);
        return slots == null ? null : Slots.directory(slots);
    }

    private static Directory directory(Node host) {
        Directory directory = directoryOf(host);
        if (directory == null) {
            directory = new Directory(new HashMap<>(instances(host)), Slots.isCopy(host), Content.INLINED, 0);
            Slots.setDirectory(Slots.own(host), directory);
        }
        return directory;
    }
}
