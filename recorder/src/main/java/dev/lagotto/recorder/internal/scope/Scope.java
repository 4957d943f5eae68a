package dev.lagotto.recorder.internal.scope;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.place.Locator;
import dev.lagotto.recorder.internal.place.PlaceErrand;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.probe.Table;
import dev.lagotto.recorder.internal.tally.NodeCounts;
import dev.lagotto.recorder.internal.tally.RunTally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The working part of a recording: which threads it covers, and what they counted since its start or reset. */
public final class Scope {
    /** Which threads a scope covers. */
    public enum Threads {
        ALL,
        ENTERED,
        /** Those that have not entered, and have begun no test. */
        UNCLAIMED
    }

    final Threads threads;
    private final @Nullable Scope unclaimed;
    private Sink sink = new Sink();

    // Set by close.
    private @Nullable RunData result;
    private Map<Instance, NodeCounts> nodes = Map.of();

    private Scope(Threads threads, @Nullable Scope unclaimed) {
        this.threads = threads;
        this.unclaimed = unclaimed;
    }

    /** Opens a scope. What its companion over unclaimed threads counts on a node is part of {@link #counts}. */
    public static Scope open(Threads threads, @Nullable Scope unclaimed) {
        Scope scope = new Scope(threads, unclaimed);
        synchronized (Scopes.LOCK) {
            Scopes.open(scope);
        }
        return scope;
    }

    /** Declares that no node has run yet. It holds for as long as some scope covers all threads. */
    public static void nothingRanYet() {
        Scopes.sawEverything = true;
    }

    /** Whether this is only the companion of another scope. */
    public boolean isOfUnclaimedThreads() {
        return threads == Threads.UNCLAIMED;
    }

    /** What was counted. */
    public RunData data() {
        awaitPlaces();
        synchronized (Scopes.LOCK) {
            return result != null ? result : read(false);
        }
    }

    /** What was counted on one node: an entry for each class whose specializations it ran. */
    public List<NodeCounts> counts(Node node, @Nullable Node inlineTarget) {
        Inlining inlining = inlineTarget == null ? null : Inlining.of(node);
        Node holder = inlining == null || inlineTarget == null ? node : inlining.holder(inlineTarget);
        List<NodeCounts> counts = new ArrayList<>();
        synchronized (Scopes.LOCK) {
            for (var held : new TreeMap<>(Table.instances(holder)).entrySet()) {
                Call call = Call.ofInstance(held.getKey());
                boolean isInlined = call.caller == Caller.INLINED;
                if (inlining == null ? !isInlined : isInlined && Call.qualifier(held.getKey()) == inlining.qualifier) {
                    NodeCounts own = counts(call, held.getValue(), holder);
                    counts.add(unclaimed == null ? own : own.plus(unclaimed.counts(call, held.getValue(), holder)));
                }
            }
        }
        return counts;
    }

    /** Forgets what was counted. */
    public void reset() {
        synchronized (Scopes.LOCK) {
            if (result != null) {
                result = RunData.EMPTY;
                nodes = Map.of();
            }
            sink.close();
            sink = new Sink();
        }
    }

    /** Stops counting, and keeps what was counted. */
    public void close() {
        awaitPlaces();
        synchronized (Scopes.LOCK) {
            if (result == null) {
                Scopes.close(this);
                sink.retireLanes();
                result = read(true);
                sink.close();
            }
        }
    }

    boolean covers(List<Scope> entered, boolean inTest) {
        return threads == Threads.ALL
                || (threads == Threads.ENTERED ? entered.contains(this) : !inTest && !entered.contains(this));
    }

    Sink sink() {
        return sink;
    }

    void noteTest(String name, boolean failed) {
        if (result == null && threads != Threads.UNCLAIMED) {
            sink.tally().attribution.noteTest(name, failed);
        }
    }

    /** A node may first run before it is adopted, and take no slow path after. */
    private void awaitPlaces() {
        Locator.await();
        synchronized (Scopes.LOCK) {
            for (var node : sink.rootless().entrySet()) {
                Locator.ask(new PlaceErrand(node.getKey(), node.getValue(), ProbedNode.bciOf(node.getValue())));
            }
        }
        Locator.await();
    }

    private RunData read(boolean keepNodes) {
        Scopes.settleFinished();
        RunTally all = new RunTally();
        Map<Instance, NodeCounts> kept = new HashMap<>();
        for (var node : sink.unfolded(all.attribution).entrySet()) {
            all.add(node.getKey(), node.getValue());
            if (keepNodes && !node.getKey().refersTo(null)) {
                CountedType type = node.getValue().key.specialization().type;
                kept.put(node.getKey(), new NodeCounts(type, node.getKey().history, node.getValue()));
            }
        }
        nodes = kept;
        RunData.Builder sum = RunData.builder();
        sink.tally().addTo(sum);
        all.addTo(sum);
        return sum.build();
    }

    private NodeCounts counts(Call call, Instance instance, Node holder) {
        NodeCounts kept = nodes.get(instance);
        if (kept != null) {
            return kept;
        }
        Share chain = result == null ? Share.settled(instance, sink) : null;
        for (Cell cell : Table.hasCellsElsewhere(holder) ? sink.cells() : Table.cells(holder)) {
            if (cell.instance == instance && sink.lanes.contains(cell.lane)) {
                chain = Share.counting(cell, cell.count, sink, chain);
            }
        }
        return new NodeCounts(call.specialization.type, instance.history, chain);
    }
}
