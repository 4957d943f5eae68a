package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slow path: gives a node the cell that a call needs. */
final class Cells {
    private Cells() {}

    /** Null if no scope covers this thread. */
    static @Nullable Cell obtain(
            Node host,
            @Nullable Node inlined,
            long tag,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        Lane lane = ThreadState.current().lane();
        if (lane == null) {
            return null;
        }
        Subject subject = new Subject(host, inlined, tag);
        Cell cell = Table.find(Slots.get(subject.host), subject.tag, a, b, c, d, e, f);
        return cell != null ? cell : create(subject, lane, new Object[] {a, b, c, d, e, f});
    }

    /** The instance of a node, which is made if the node has not run yet. Needs {@link Scopes#LOCK}. */
    static Instance instance(Subject subject, Lane lane) {
        Instance instance = subject.instance();
        return instance != null ? instance : newInstance(subject, subject.call.blankKey(subject.tag), lane);
    }

    /** The instances that a user's node stands for. An exported library may have one for each receiver class. */
    static List<Instance> instancesOf(Node node, @Nullable Node inlineTarget) {
        Inlining inlining = inlineTarget == null ? null : Inlining.of(node);
        Node holder = inlining == null || inlineTarget == null ? node : inlining.holder(inlineTarget);
        List<Instance> found = new ArrayList<>();
        synchronized (Scopes.LOCK) {
            Object slot = Slots.get(holder);
            for (Cell cell : Table.cells(slot instanceof Inlining ? null : slot)) {
                if (cell instanceof Instance instance && instance.refersTo(holder)) {
                    boolean isInlined = instance.key.call.caller == Caller.INLINED;
                    if (inlining == null ? !isInlined : isInlined && inlining.isIn(instance.key.tag)) {
                        found.add(instance);
                    }
                }
            }
        }
        return found;
    }

    private static Cell create(Subject subject, Lane lane, @Nullable Object[] classes) {
        Instance known = subject.instance();
        // A node may first run before it is adopted.
        Locator.Found found = known == null || known.place.isUnknown()
                ? Locator.find(subject, known != null && known.isSite())
                : null;
        Cell cell;
        synchronized (Scopes.LOCK) {
            Key key = subject.call.key(subject.tag, classes);
            Instance instance = subject.instance();
            if (instance == null) {
                instance = newInstance(subject, key, lane);
            }
            boolean shared = padIfShared(subject.host, lane);
            if (instance.key == key && instance.lane == lane && subject.host == subject.holder && !shared) {
                cell = instance;
            } else {
                Pooling.poolFinishedCells(instance, lane);
                cell = shared ? new Cell.Padded(instance, key, lane) : new Cell.Further(instance, key, lane);
                add(subject.host, cell);
            }
            if (found != null) {
                instance.settle(found);
            }
        }
        if (subject.mayHaveUnseenState()) {
            Sites.note(subject, cell.instance(), States.read(subject));
        }
        return cell;
    }

    private static Instance newInstance(Subject subject, Key key, Lane lane) {
        Instance instance = new Instance(subject.holder, key, lane);
        for (Sink sink : lane.sinks) {
            sink.add(instance);
        }
        Slots.set(subject.holder, Table.with(Slots.get(subject.holder), instance));
        return instance;
    }

    private static void add(Node host, Cell cell) {
        cell.instance().link(cell);
        Slots.set(host, Table.with(Slots.get(host), cell));
    }

    /** When a second thread comes to a node, the first one moves to padded cells as well. */
    private static boolean padIfShared(Node host, Lane lane) {
        boolean padded = false;
        List<Cell> ofOthers = new ArrayList<>(0);
        for (Cell cell : Table.cells(Slots.get(host))) {
            padded |= cell instanceof Cell.Padded && !cell.lane.isRetired();
            if (cell != null && cell.lane.runsBeside(lane)) {
                ofOthers.add(cell);
            }
        }
        for (int i = 0; !padded && i < ofOthers.size(); i++) {
            Cell cell = ofOthers.get(i);
            add(host, new Cell.Padded(cell.instance(), cell.key, cell.lane));
        }
        return padded || !ofOthers.isEmpty();
    }
}
