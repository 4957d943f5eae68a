package dev.lagotto.introspection.internal.engine;

import com.oracle.truffle.api.nodes.RootNode;
import java.lang.ref.WeakReference;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for an engine's weak list of roots, and so hears of each new one. It counts them, to tell when one is gone,
 * and keeps them alive only for as long as somebody has a {@link Reading} from before they came.
 */
public final class RootLedger extends AbstractCollection<RootNode> {
    private final Collection<RootNode> engineList;
    private final boolean droppedEarlier;
    private final List<Hold> holds = new ArrayList<>();
    private final List<Consumer<RootNode>> listeners = new CopyOnWriteArrayList<>();

    /** For each context whose whole hold was released, how many roots had been listed by then. */
    private final Map<Object, Long> released = new WeakHashMap<>();

    private long everListed;
    private WeakReference<@Nullable Link> newest = new WeakReference<>(null);

    /** A chain that runs forward in time: who has a link has all later roots, and no earlier one. */
    @SuppressWarnings("UnusedVariable") // The fields are there to be reachable.
    private static final class Link {
        private @Nullable RootNode root;
        private @Nullable Link next;
    }

    /**
     * The roots at one moment.
     *
     * @param roots those that are alive
     * @param isWhole whether they include all that the context has run
     * @param later keeps every root alive that is loaded from now on
     */
    public record Reading(List<RootNode> roots, boolean isWhole, Object later) {}

    /** A reading that the engine itself keeps, until it is released. */
    public final class Hold {
        private final Object context;
        private final boolean isWhole;
        private @Nullable Reading start;

        private Hold(Object context, boolean isWhole, Reading start) {
            this.context = context;
            this.isWhole = isWhole;
            this.start = start;
        }

        /** Lets the roots go. */
        public void release() {
            synchronized (RootLedger.this) {
                if (start != null) {
                    holds.remove(this);
                    start = null;
                    if (isWhole) {
                        released.put(context, everListed);
                    }
                }
            }
        }
    }

    RootLedger(Collection<RootNode> engineList, List<RootNode> alive, boolean droppedEarlier) {
        this.engineList = engineList;
        this.everListed = withCode(alive);
        this.droppedEarlier = droppedEarlier;
    }

    /** Lists the roots of the engine, for one of its contexts. */
    @SuppressWarnings("ReferenceEquality")
    public synchronized Reading read(Context context) {
        List<RootNode> alive = EngineRoots.copy(engineList);
        boolean isWhole = !droppedEarlier && withCode(alive) >= everListed;
        for (Hold hold : holds) {
            isWhole |= hold.isWhole && hold.context == EngineRoots.identityOf(context);
        }
        Link end = newest.get();
        if (end == null) {
            end = new Link();
            newest = new WeakReference<>(end);
        }
        return new Reading(alive, isWhole, end);
    }

    private static int withCode(List<RootNode> roots) {
        int count = 0;
        for (RootNode root : roots) {
            count += DroppedRoots.isConstant(root) ? 0 : 1;
        }
        return count;
    }

    /**
     * Keeps the present roots and all later ones. What other contexts lost before this one started is no loss to it, nor
     * is what ran under an earlier hold, as in an earlier test.
     */
    public synchronized Hold hold(Context context) {
        Reading now = read(context);
        Object identity = EngineRoots.identityOf(context);
        boolean isWhole =
                now.isWhole() || released.getOrDefault(identity, -1L) == everListed || !EngineRoots.hasStarted(context);
        Hold hold = new Hold(identity, isWhole, now);
        holds.add(hold);
        return hold;
    }

    /** Tells of each root that the engine loads from now on, before its first call. */
    public void onLoad(Consumer<RootNode> listener) {
        listeners.add(listener);
    }

    @Override
    public boolean add(RootNode root) {
        enter(root);
        for (Consumer<RootNode> listener : listeners) {
            listener.accept(root);
        }
        return true;
    }

    private synchronized void enter(RootNode root) {
        everListed += DroppedRoots.isConstant(root) ? 0 : 1;
        Link end = newest.get();
        if (end != null) {
            end.root = root;
            end.next = new Link();
            newest = new WeakReference<>(end.next);
        }
        engineList.add(root);
    }

    @Override
    public Iterator<RootNode> iterator() {
        return engineList.iterator();
    }

    @Override
    public boolean isEmpty() {
        return engineList.isEmpty();
    }

    @Override
    public int size() {
        return engineList.size();
    }
}
