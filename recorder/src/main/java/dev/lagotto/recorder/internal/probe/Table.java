package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one node. Its slot holds the first, and that holds the others in an array, each at the place that its
 * call's number gives, or soon after it. The calls of a class have consecutive numbers, so they seldom collide.
 *
 * <p>Changes need {@link Scopes#LOCK}. Reading does not, since a thread only ever matches cells that it added.
 */
public final class Table {
    /** Fills the gaps. Unlike null, it is a constant to the partial evaluator. */
    static final Cell GAP = new Cell(-1);

    static final Cell[] NONE = {GAP};
    private static final int MOST_WITHOUT_DIRECTORY = 8;

    private Table() {}

    /** Where the search for a cell begins. */
    static int home(Cell first, int call, int qualifier, int thread) {
        int place = call + 11 * qualifier;
        return first.call == Directory.OF_THREADS ? place + ((thread * 0x9E3779B9) >>> 8) : place;
    }

    /** This thread's cell for a call, however far it is from its home. */
    public static @Nullable Cell find(
            Node host,
            int call,
            int qualifier,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        Cell first = Slots.get(host);
        if (first == null) {
            return null;
        }
        int thread = Lane.currentThread();
        Cell[] others = first.others;
        int place = home(first, call, qualifier, thread);
        for (Cell cell = first; cell != GAP; cell = others[place++ & (others.length - 1)]) {
            if (cell.call == call
                    && cell.owner == thread
                    && cell.key.qualifier == qualifier
                    && cell.key.matches(a, b, c, d)) {
                return cell;
            }
        }
        return null;
    }

    /** A cell for the calling thread, which is its own in this lane already, or else is idle. */
    public static Cell claim(Node host, Key key, Instance instance, Lane lane) {
        Cell first = Slots.get(host);
        if (first == null) {
            Cell only = new Cell(key, instance, lane.thread.idle);
            Slots.set(host, only);
            return only;
        }
        int thread = lane.thread.id;
        boolean meetsOtherThread = false;
        Cell[] others = first.others;
        int place = home(first, key.call.number, key.qualifier, thread);
        for (Cell cell = first; cell != GAP; cell = others[place++ & (others.length - 1)]) {
            if (cell.key == key
                    && cell.instance == instance
                    && (cell.lane == lane.thread.idle || (cell.lane == lane && cell.owner == thread))) {
                return cell;
            }
            meetsOtherThread |= cell.owner != Cell.NOBODY && cell.owner != thread && !cell.lane.isFinished();
        }
        if (meetsOtherThread && first.call != Directory.OF_THREADS) {
            first = share(host);
        }
        Cell cell = first.call == Directory.OF_THREADS
                ? new Cell.Padded(key, instance, lane.thread.idle)
                : new Cell(key, instance, lane.thread.idle);
        if (first.instance == instance && first.lane.thread != lane.thread && first.lane.isIdle()) {
            cell.others = first.others;
            Slots.set(host, cell);
        } else {
            add(host, first, cell);
        }
        return cell;
    }

    /** The instance that a call belongs to, if it is known. */
    public static @Nullable Instance instance(Node holder, long instanceId) {
        Cell first = Slots.get(holder);
        if (first instanceof Directory directory) {
            return directory.instances.get(instanceId);
        }
        return first != null && first.key.instanceId() == instanceId ? first.instance : null;
    }

    /** The instances that a node holds, by {@link Call#instanceId}. */
    public static Map<Long, Instance> instances(Node holder) {
        Cell first = Slots.get(holder);
        if (first instanceof Directory directory) {
            return directory.instances;
        }
        return first == null ? Map.of() : Map.of(first.key.instanceId(), first.instance);
    }

    /** Gives a node an instance. That is needless for its first, if a cell follows at once. */
    public static void register(Node holder, long instanceId, Instance instance) {
        directory(holder).instances.put(instanceId, instance);
    }

    /** Lets a node carry the cells of instances that another node holds. */
    public static void prepareForGuests(Node host) {
        directory(host);
    }

    /** Whether a node has neither cell nor instance, and is no copy of one that has. */
    public static boolean isBlank(Node node) {
        return Slots.get(node) == null && !Slots.isCopy(node);
    }

    public static boolean isCopy(Node node) {
        return Slots.isCopy(node) || (Slots.get(node) instanceof Directory directory && directory.ofCopy);
    }

    public static List<Cell> cells(Node host) {
        List<Cell> cells = new ArrayList<>();
        Cell first = Slots.get(host);
        if (first != null) {
            for (Cell cell : first.others) {
                if (cell != GAP) {
                    cells.add(cell);
                }
            }
            if (!(first instanceof Directory)) {
                cells.add(first);
            }
        }
        return cells;
    }

    /** The qualifier that {@link #markInlined} gave to a node, or -1. */
    public static int inlining(Node inlined) {
        return Slots.get(inlined) instanceof Directory directory && directory.inlining != 0 ? directory.inlining : -1;
    }

    public static void markInlined(Node inlined, int qualifier) {
        Directory old = directory(inlined);
        fill(inlined, new Directory(old.call, old.instances, qualifier, old.ofCopy), cells(inlined));
    }

    private static Directory directory(Node host) {
        if (Slots.get(host) instanceof Directory directory) {
            return directory;
        }
        Directory directory =
                new Directory(Directory.OF_ONE_THREAD, new HashMap<>(instances(host)), 0, Slots.isCopy(host));
        fill(host, directory, cells(host));
        return directory;
    }

    /** When a second thread comes to a node, the first one moves to padded cells as well. */
    private static Directory share(Node host) {
        Directory old = directory(host);
        for (Cell cell : cells(host)) {
            cell.owner = Cell.NOBODY;
        }
        // They stay in the table until they are settled, so that a query of this node finds their counts.
        Directory shared = new Directory(Directory.OF_THREADS, old.instances, old.inlining, old.ofCopy);
        fill(host, shared, unsettled(cells(host)));
        return shared;
    }

    private static void add(Node host, Cell first, Cell cell) {
        if (2 * (taken(first) + 1) <= first.others.length) {
            put(first, first.others, cell);
            return;
        }
        List<Cell> kept = new ArrayList<>();
        for (Cell other : first.others) {
            // What another thread left behind, or what waits for a class that is gone, may never be of use again.
            if (other != GAP
                    && (!other.lane.isIdle() || (other.lane.thread == cell.lane.thread && !other.key.isUnloaded()))) {
                kept.add(other);
            }
        }
        kept.add(cell);
        if (kept.size() > MOST_WITHOUT_DIRECTORY && !(first instanceof Directory)) {
            kept.add(first);
            fill(host, directory(host), kept);
        } else {
            fill(host, first, kept);
        }
    }

    private static int taken(Cell first) {
        if (first instanceof Directory directory) {
            return directory.size;
        }
        int taken = 0;
        for (Cell cell : first.others) {
            taken += cell == GAP ? 0 : 1;
        }
        return taken;
    }

    private static List<Cell> unsettled(List<Cell> cells) {
        List<Cell> unsettled = new ArrayList<>();
        for (Cell cell : cells) {
            if (!cell.lane.isIdle()) {
                unsettled.add(cell);
            }
        }
        return unsettled;
    }

    private static void fill(Node host, Cell first, List<Cell> cells) {
        // A large table gets room to grow, or dropping a cell for each new one would rebuild it each time.
        int room = cells.size() > MOST_WITHOUT_DIRECTORY ? 3 * cells.size() : 2 * cells.size();
        Cell[] others = new Cell[room == 0 ? 1 : Integer.highestOneBit(2 * room - 1)];
        Arrays.fill(others, GAP);
        if (first instanceof Directory directory) {
            directory.size = 0;
        }
        for (Cell cell : cells) {
            put(first, others, cell);
        }
        first.others = others;
        Slots.set(host, first);
    }

    private static void put(Cell first, Cell[] others, Cell cell) {
        int place = home(first, cell.call, cell.key.qualifier, cell.lane.thread.id);
        while (others[place & (others.length - 1)] != GAP) {
            place++;
        }
        others[place & (others.length - 1)] = cell;
        if (first instanceof Directory directory) {
            directory.size++;
        }
    }
}
