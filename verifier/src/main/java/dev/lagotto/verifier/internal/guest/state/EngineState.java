package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.engine.EngineRoots;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.graalvm.polyglot.Context;

/**
 * Every node of one engine as it was before the first call, builtins too. A root that loads later is copied before it
 * runs. Comparing all of that takes milliseconds, so only the <em>watched</em> objects are put back between calls: those
 * that calls were seen to change.
 *
 * <p>Nothing else is put back: not the guest's heap, not assumptions, not the language's own fields. So what is seen
 * here is a suspicion, until a new engine shows it too.
 */
public final class EngineState {
    /** A function such as {@code eval} loads roots without end. */
    private static final int MOST_OBJECTS = 2_000_000;

    private static final int MOST_OBJECTS_OF_A_SMALL_ENGINE = 4_000;

    /** More roots than this in one round were made by the calls themselves, and are unlikely to run again. */
    private static final int MOST_NEW_ROOTS = 256;

    private final Thread thread = Thread.currentThread();
    final List<Cell> cells = new ArrayList<>();
    private final Set<Object> known = identitySet();
    private final Set<Object> watchedHolders = identitySet();
    private final List<Cell> watched = new ArrayList<>();

    /** Those of the watched that the function itself changes. The others only make its arguments. */
    final List<Cell> telling = new ArrayList<>();

    private final Set<Object> tellingHolders = identitySet();

    private final boolean isSmall;
    private int cellsAtLastLook;
    private int rootsSinceLastLook;

    public EngineState(Context context) {
        EngineRoots.of(context).forEach(this::add);
        EngineRoots.onLoad(context, this::add);
        isSmall = cells.size() < MOST_OBJECTS_OF_A_SMALL_ENGINE;
        cellsAtLastLook = cells.size();
        rootsSinceLastLook = 0;
    }

    private void add(RootNode root) {
        if (thread.equals(Thread.currentThread()) && cells.size() < MOST_OBJECTS && known.add(root)) {
            new Cell(root, Layout.ofRoot(root), root).collect(known::add, cells);
            rootsSinceLastLook++;
        }
    }

    /** Whether so few nodes exist at the start that a new engine is likely to take milliseconds. */
    public boolean isSmall() {
        return isSmall;
    }

    boolean isOriginal(Object holder) {
        return known.contains(holder);
    }

    /** Puts back every node of the engine. */
    public void restoreAll() {
        restoreAll(cell -> {});
    }

    /** Puts back every node of the engine, and from now on watches those that had changed. */
    public void restoreAllAndWatch() {
        restoreAll(cell -> {
            watch(cell);
            if (tellingHolders.add(cell.holder)) {
                telling.add(cell);
            }
        });
    }

    /** The same, but their changes make no new state. */
    public void restoreAllAndWatchQuietly() {
        restoreAll(this::watch);
    }

    private void watch(Cell cell) {
        if (watchedHolders.add(cell.holder)) {
            watched.add(cell);
        }
    }

    private void restoreAll(Consumer<Cell> changed) {
        int lasting = rootsSinceLastLook > MOST_NEW_ROOTS ? cellsAtLastLook : cells.size();
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.hasChanged()) {
                cell.restore();
                if (i < lasting) {
                    changed.accept(cell);
                }
            }
        }
        cellsAtLastLook = cells.size();
        rootsSinceLastLook = 0;
    }

    /** Makes room for another function. */
    public void watchNothing() {
        watched.clear();
        watchedHolders.clear();
        telling.clear();
        tellingHolders.clear();
    }

    /** The state before the first call. It takes in what is watched later. */
    public Checkpoint start() {
        return new Checkpoint(watched);
    }

    public Checkpoint checkpoint() {
        List<Cell> now = new ArrayList<>();
        Set<Object> added = identitySet();
        for (Cell cell : watched) {
            if (cell.hasChanged()) {
                new Cell(cell.holder, cell.layout, cell.owner)
                        .collect(holder -> !isOriginal(holder) && added.add(holder), now);
            } else {
                now.add(cell);
            }
        }
        return new Checkpoint(now);
    }

    /** The nodes that the function itself changes. */
    public List<Node> tellingNodes() {
        return telling.stream().map(cell -> cell.owner).toList();
    }

    /** The watched nodes that differ from their start. */
    public List<Node> changedNodes() {
        return watched.stream().filter(Cell::hasChanged).map(cell -> cell.owner).toList();
    }

    /** The single changes that make up the present state, narrowest first. */
    public List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        for (Cell cell : watched) {
            if (cell.hasChanged()) {
                changes.add(new Change(cell.owner, cell::restore, cell.layout.bitClearers(cell.holder)));
            }
        }
        for (Cell cell : checkpoint().cells) {
            if (!isOriginal(cell.holder)
                    && cell.layout instanceof FieldLayout fields
                    && fields.isSpecialized(cell.holder)) {
                changes.add(new Change(
                        cell.owner, () -> fields.forgetSpecializations(cell.holder), fields.bitClearers(cell.holder)));
            }
        }
        Collections.reverse(changes);
        return changes;
    }

    static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
