package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.data.RunData;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The working part of a recording: which threads it covers, and what they counted since its start or reset. */
public final class Scope {
    final boolean coversAllThreads;
    private Sink sink = new Sink();

    // Set by close.
    private @Nullable RunData result;
    private final IdentityHashMap<Instance, NodeCounts> nodes = new IdentityHashMap<>(0);

    private Scope(boolean coversAllThreads) {
        this.coversAllThreads = coversAllThreads;
    }

    /** Opens a scope over all threads, or over those that enter it. */
    public static Scope open(boolean allThreads) {
        Scope scope = new Scope(allThreads);
        synchronized (Scopes.LOCK) {
            Scopes.open(scope);
        }
        return scope;
    }

    /** Declares that no node has run yet. It holds for as long as some scope covers all threads. */
    public static void nothingRanYet() {
        Scopes.sawEverything = true;
    }

    /** What was counted. */
    public RunData data() {
        synchronized (Scopes.LOCK) {
            return result != null ? result : sink.read();
        }
    }

    /** What was counted on one node: an entry for each class whose specializations it ran. */
    public List<NodeCounts> counts(Node node, @Nullable Node inlineTarget) {
        List<Instance> instances = Cells.instancesOf(node, inlineTarget);
        synchronized (Scopes.LOCK) {
            return instances.stream()
                    .map(instance -> result == null
                            ? new NodeCounts(instance, sink)
                            : nodes.getOrDefault(instance, new NodeCounts(instance, sink)))
                    .toList();
        }
    }

    /** Forgets what was counted. */
    public void reset() {
        synchronized (Scopes.LOCK) {
            if (result == null) {
                Scopes.changed(this);
            } else {
                result = RunData.EMPTY;
                nodes.clear();
            }
            sink.close();
            sink = new Sink();
        }
    }

    /** Stops counting, and keeps what was counted. */
    public void close() {
        synchronized (Scopes.LOCK) {
            if (result == null) {
                Scopes.close(this);
                result = sink.read();
                for (Instance instance : sink.instances()) {
                    nodes.put(instance, new NodeCounts(instance, sink));
                }
                sink.close();
                sink = new Sink();
            }
        }
    }

    Sink sink() {
        return sink;
    }
}
