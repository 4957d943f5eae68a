package dev.lagotto.recorder;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.agent.Agent;
import dev.lagotto.recorder.internal.counters.CounterTally;
import dev.lagotto.recorder.internal.counters.Stopwatch;
import dev.lagotto.recorder.internal.instrument.Installation;
import dev.lagotto.recorder.internal.scope.Scope;
import dev.lagotto.recorder.internal.scope.ThreadState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts what DSL nodes run between its start and its end, on nodes made before it started too. Recordings may nest
 * and overlap; each counts for itself. It is thread-safe, keeps no node alive, and answers after it is closed as well.
 *
 * <p>Counts are exact for all executions that happen before a query: those of the asking thread, and of threads that
 * it has joined or otherwise waited for.
 */
public final class Recording implements Recorded, AutoCloseable {
    private final Scope scope;
    private final @Nullable Scope unclaimed;
    private final CounterTally counters;
    private final Stopwatch stopwatch = new Stopwatch();

    private String runId = Run.newId();
    private boolean closed;

    private Recording(Scope.Threads threads, boolean withUnclaimed) {
        Installation.attachIfNeeded();
        Installation.catchUp();
        unclaimed = withUnclaimed ? Scope.open(Scope.Threads.UNCLAIMED, null) : null;
        scope = Scope.open(threads, unclaimed);
        counters = CounterTally.start(threads == Scope.Threads.ALL, List.of());
    }

    /**
     * Starts to record all threads. Without {@code -javaagent}, the first call attaches Lagotto to the JVM.
     *
     * @throws MisuseException if there is no agent and the JVM forbids attaching
     */
    public static Recording start() {
        return new Recording(Scope.Threads.ALL, false);
    }

    /** Starts to record only the threads that {@link #enter} it, so that parallel tests stay apart. */
    public static Recording forEnteredThreads() {
        return new Recording(Scope.Threads.ENTERED, false);
    }

    /**
     * As {@link #forEnteredThreads}, and keeps a second count of the threads that have neither entered it nor begun a
     * {@link RecordedTest}: nobody knows whose work they do. {@link Histogram#withUnclaimed} and {@link #of} add it.
     */
    public static Recording forParallelTest() {
        return new Recording(Scope.Threads.ENTERED, true);
    }

    /** The recording that {@code -javaagent} started, if any. This never attaches. */
    public static Optional<Recording> ofAgent() {
        return Optional.ofNullable(Agent.recording());
    }

    /**
     * What the newest open recording that covers this thread knows of a node. Empty if there is none, or if the
     * node has no counts of its own. This never attaches.
     *
     * @param inlineTarget null unless the node is inlined
     * @throws MisuseException with the reason, if the node's class was not counted
     */
    public static Optional<NodeRecord> find(Node node, @Nullable Node inlineTarget) {
        return ThreadState.current().scopes().stream()
                .filter(scope -> !scope.isOfUnclaimedThreads())
                .reduce((older, newer) -> newer)
                .flatMap(scope -> NodeRecord.find(scope, node, inlineTarget));
    }

    /** Covers the calling thread until it closes the result. Any number of threads may be entered at once. */
    public Entry enter() {
        ThreadState thread = ThreadState.current();
        thread.enter(scope);
        if (unclaimed != null) {
            thread.enter(unclaimed);
        }
        counters.enter();
        return new Entry(() -> {
            if (unclaimed != null) {
                thread.leave(unclaimed);
            }
            if (thread.leave(scope)) {
                counters.leave();
            }
        });
    }

    /** Whether anything was counted since the start or the last reset. */
    public boolean hasData() {
        return !data().isEmpty();
    }

    /** Forgets all counts, such as those of a warm-up. Nodes keep their histories. */
    @Override
    public synchronized void reset() {
        counters.reset();
        scope.reset();
        if (unclaimed != null) {
            unclaimed.reset();
        }
        stopwatch.reset();
        runId = Run.newId();
    }

    /** The specializations that ran so far. */
    public Histogram histogram() {
        return unclaimed == null ? Histogram.of(data()) : Histogram.ofParallelTest(data(), unclaimed.data());
    }

    /** The named counters so far. */
    public synchronized Counters counters() {
        return Counters.of(counters.addTo(RunData.builder())
                .addElapsed(stopwatch.elapsed())
                .build());
    }

    /** All that was recorded so far, ready for {@link DataFiles#write}. */
    @Override
    public synchronized RunData data() {
        RunData.Builder sum =
                counters.addTo(RunData.builder()).add(scope.data()).addElapsed(stopwatch.elapsed());
        Installation.catchUp();
        for (Uncounted type : Installation.uncounted()) {
            sum.add(type);
        }
        boolean isAgents = equals(Agent.recording());
        return sum.add(new Run(
                        isAgents ? DataFiles.idOfThisJvm() : runId,
                        isAgents ? Run.Maker.AGENT : Run.Maker.CODE,
                        closed))
                .build();
    }

    /**
     * What one node ran so far. It may be a cached or uncached node, or an exported library.
     *
     * @throws MisuseException if it is not a DSL node, is inlined, or could not be instrumented
     */
    public NodeRecord of(Node node) {
        return NodeRecord.of(scope, node, null);
    }

    /** What an inlined node ran so far on one target. */
    public NodeRecord of(Node inlineTarget, Node inlinedNode) {
        return NodeRecord.of(scope, inlinedNode, inlineTarget);
    }

    /** Stops counting. Closing again does nothing, and neither does closing the agent's recording. */
    @Override
    public synchronized void close() {
        if (equals(Agent.recording())) {
            return;
        }
        scope.close();
        if (unclaimed != null) {
            unclaimed.close();
        }
        counters.close();
        stopwatch.stop();
        closed = true;
    }

    /** One thread's stay in a recording or a test. */
    public static final class Entry implements AutoCloseable {
        private final Thread thread = Thread.currentThread();
        private @Nullable Runnable leave;

        Entry(Runnable leave) {
            this.leave = leave;
        }

        /** Leaves. Only the thread that entered may do so; closing again does nothing. */
        @Override
        public void close() {
            if (!thread.equals(Thread.currentThread())) {
                throw new MisuseException("thread " + thread.getName() + " entered, so it must be the one to leave");
            }
            Runnable once = leave;
            leave = null;
            if (once != null) {
                once.run();
            }
        }
    }
}
