package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.Key;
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
 * The cells of one node. The calls of a class have consecutive numbers, so each of the few that a node makes mostly has
 * a chain to itself, with a cell for each list of argument types. What does not fit there is in a {@link Directory}.
 *
 * <p>Changes need {@link Scopes#LOCK}. Reading does not, since a thread only ever matches cells that it added.
 */
public final class Table {
    private static final int LONGEST_CHAIN = 3;

    private Table() {}

    /** This thread's cell for a call, however far it is from its home. */
    static @Nullable Cell find(
            Node host,
            int call,
            int qualifier,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        Object slots = Slots.of(host);
        if (slots == null) {
            return null;
        }
        int thread = Lane.currentThread();
        for (Cell cell = Slots.chain(slots, call); cell != null; cell = cell.next) {
            if (cell.counts(call, qualifier, thread) && cell.key.matches(a, b, c, d)) {
                return cell;
            }
        }
        Directory directory = Slots.directory(slots);
        if (directory != null) {
            Cell cell;
            for (int place = directory.home(call, qualifier, thread);
                    (cell = directory.at(place)) != Directory.GAP;
                    place++) {
                if (cell.counts(call, qualifier, thread) && cell.key.matches(a, b, c, d)) {
                    return cell;
                }
            }
        }
        return null;
    }

    /** A cell for the calling thread, which is its own in this lane already, or else is idle. */
    public static Cell claim(Node host, Key key, Instance instance, Lane lane) {
        ThreadState thread = lane.thread;
        boolean meetsOtherThread = false;
        for (Cell cell : near(host, key, thread.id)) {
            if (cell.key == key
                    && cell.instance == instance
                    && (cell.lane == thread.idle || (cell.lane == lane && cell.owner == thread.id))) {
                return cell;
            }
            meetsOtherThread |= cell.owner != Cell.NOBODY && cell.owner != thread.id && !cell.lane.isFinished();
        }
        Directory directory = directoryOf(host);
        if (meetsOtherThread && (directory == null || !directory.shared)) {
            directory = share(host);
        }
        boolean shared = directory != null && directory.shared;
        Cell cell = (shared ? new Cell.Padded() : thread.spareCells.take()).assign(key, instance, thread.idle);
        boolean ofMany = key.call.caller == Caller.INLINED || key.call.caller == Caller.SHARED_OPERATION;
        if (shared || ofMany || !chain(Slots.own(host), cell)) {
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
            for (Cell cell = Slots.chain(slots, chain); cell != null; cell = cell.next) {
                cells.add(cell);
            }
        }
        Directory directory = directoryOf(host);
        if (directory != null) {
            directory.addCellsTo(cells);
        }
        return cells;
    }

    /** The qualifier that {@link #markInlined} gave to a node, or -1. */
    public static int inlining(Node inlined) {
        Directory directory = directoryOf(inlined);
        return directory == null ? -1 : directory.inlining;
    }

    public static void markInlined(Node inlined, int qualifier) {
        Directory old = directory(inlined);
        Slots.setDirectory(
                Slots.own(inlined), new Directory(old.instances, qualifier, old.ofCopy, old.shared, cells(inlined)));
    }

    /** The cells that a search for this key passes. */
    private static List<Cell> near(Node host, Key key, int thread) {
        Object slots = Slots.of(host);
        if (slots == null) {
            return List.of();
        }
        List<Cell> near = new ArrayList<>(LONGEST_CHAIN);
        for (Cell cell = Slots.chain(slots, key.call.number); cell != null; cell = cell.next) {
            near.add(cell);
        }
        Directory directory = Slots.directory(slots);
        if (directory != null) {
            for (int place = directory.home(key.call.number, key.qualifier, thread);
                    directory.at(place) != Directory.GAP;
                    place++) {
                near.add(directory.at(place));
            }
        }
        return near;
    }

    /** Puts a cell at the end of its chain, unless that is full. */
    private static boolean chain(Object slots, Cell added) {
        Cell last = null;
        int length = 0;
        for (Cell cell = Slots.chain(slots, added.call); cell != null; cell = cell.next) {
            if (isOfUse(cell, added)) {
                last = cell;
                length++;
            } else {
                link(slots, added.call, last, cell.next);
            }
        }
        if (length < LONGEST_CHAIN) {
            link(slots, added.call, last, added);
        }
        return length < LONGEST_CHAIN;
    }

    private static void link(Object slots, int call, @Nullable Cell before, @Nullable Cell next) {
        if (before == null) {
            Slots.setChain(slots, call, next);
        } else {
            before.next = next;
        }
    }

    private static void list(Node host, Cell added) {
        Directory old = directory(host);
        if (old.hasRoom()) {
            old.add(added);
            return;
        }
        List<Cell> listed = new ArrayList<>();
        old.addCellsTo(listed);
        List<Cell> kept = new ArrayList<>();
        for (Cell cell : listed) {
            if (isOfUse(cell, added)) {
                kept.add(cell);
            }
        }
        kept.add(added);
        Slots.setDirectory(Slots.own(host), new Directory(old.instances, old.inlining, old.ofCopy, old.shared, kept));
    }

    /** False for what another thread left behind, what waits for a class that is gone, and what a slow cell replaces. */
    private static boolean isOfUse(Cell cell, Cell added) {
        return !cell.lane.isIdle()
                || (cell.lane == added.lane
                        && !cell.key.isUnloaded()
                        && cell.key.slow == cell.instance.history.isSlow(cell.key.specialization()));
    }

    /** When a second thread comes to a node, the first one moves to padded cells as well. */
    private static Directory share(Node host) {
        Directory old = directory(host);
        List<Cell> unsettled = new ArrayList<>();
        for (Cell cell : cells(host)) {
            cell.owner = Cell.NOBODY;
            // It stays until it is settled, so that a query of this node finds its count.
            if (!cell.lane.isIdle()) {
                unsettled.add(cell);
            }
        }
        Directory shared = new Directory(old.instances, old.inlining, old.ofCopy, true, unsettled);
        Slots.setDirectory(Slots.own(host), shared);
        Slots.clearChains(Slots.own(host));
        return shared;
    }

    private static @Nullable Directory directoryOf(Node node) {
        Object slots = Slots.of(node);
        return slots == null ? null : Slots.directory(slots);
    }

    private static Directory directory(Node host) {
        Directory directory = directoryOf(host);
        if (directory == null) {
            directory = new Directory(new HashMap<>(instances(host)), -1, Slots.isCopy(host), false, List.of());
            Slots.setDirectory(Slots.own(host), directory);
        }
        return directory;
    }
}
