package dev.lagotto.verifier.internal.explore;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.outcome.Effect;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.watch.Lane;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets several threads loose on the same fresh nodes, then checks what they saw and what they left behind. */
public final class Race {
    private static final int NODES_PER_HEAT = 100;
    private static final int CALLS = 24;
    private static final int SPINS = 20_000;

    /** Heats on a busy machine may not overlap at all. Only those that do count, up to this many times the plan. */
    private static final int PATIENCE = 10;

    private final NodeTrials node;
    private final int threads;
    private final List<Lane> lanes = new ArrayList<>();
    private final AtomicInteger meetings = new AtomicInteger();

    /** A wrong outcome, on a node that the threads gave the listed inputs. Thread -1 is the check after the race. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Accident(
            NodeSpecimen specimen, int[][] inputs, int thread, int input, Outcome expected, Outcome actual) {}

    /** One node's share of a heat. Suppliers, factory and comparison all run outside the race. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Track(
            NodeSpecimen specimen,
            int[][] inputs,
            List<Supplier<Outcome>> calls,
            Outcome[][] outcomes,
            AtomicInteger arrived) {}

    public Race(NodeTrials node) {
        this.node = node;
        this.threads = node.settings.threads;
        while (lanes.size() < threads) {
            lanes.add(node.watchdog.lane());
        }
    }

    public boolean overlapped() {
        return meetings.get() > 0;
    }

    /** Whether a fresh node answers alike after any calls, so that there is one right outcome in any interleaving. */
    public boolean callsLeaveTheWorldAlone() {
        int[] inputs = node.sample(NODES_PER_HEAT * CALLS);
        List<Outcome> expected = Arrays.stream(inputs).mapToObj(this::expected).toList();
        node.trials.resetWorld();
        for (int i = 0; i < 2 * inputs.length; i++) {
            if (!matches(
                    expected.get(i % inputs.length), node.trials.standard(0).call(inputs[i % inputs.length]))) {
                return false;
            }
        }
        return true;
    }

    public @Nullable Accident run(long budget) {
        long plan = Math.max(NODES_PER_HEAT, budget / CALLS / threads);
        ExecutorService pool = Executors.newFixedThreadPool(threads, Watchdog::daemon);
        try {
            for (long nodes = 0;
                    nodes < plan || (meetings.get() < plan / 4 && nodes < plan * PATIENCE);
                    nodes += NODES_PER_HEAT) {
                Accident accident = heat(pool);
                if (accident != null) {
                    return accident;
                }
            }
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The verifier was interrupted while the threads were running.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new MisuseException(
                    "A thread could not run: " + e.getCause() + ". withThreads needs a context that allows it.", e);
        } finally {
            pool.shutdownNow();
        }
    }

    private @Nullable Accident heat(ExecutorService pool) throws InterruptedException, ExecutionException {
        node.trials.resetWorld();
        List<Track> tracks = new ArrayList<>();
        while (tracks.size() < NODES_PER_HEAT) {
            tracks.add(track());
        }
        List<Callable<Object>> runners = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            int thread = i;
            runners.add(() -> node.subject.contexts().inFirst(() -> race(tracks, thread)));
        }
        for (Future<Object> runner : pool.invokeAll(runners)) {
            runner.get();
        }
        for (Track track : tracks) {
            Accident accident = inspect(track);
            if (accident != null) {
                return accident;
            }
        }
        return null;
    }

    private Track track() {
        NodeSpecimen specimen = node.subject.fresh();
        // Few distinct inputs keep the node specializing; many would send it to its generic case at once.
        IntList choice = new IntList();
        for (int i = node.random().nextInt(6); i >= -1; i--) {
            choice.add(node.pick());
        }
        int[][] inputs = new int[threads][CALLS];
        List<Supplier<Outcome>> calls = new ArrayList<>();
        for (int[] own : inputs) {
            for (int call = 0; call < CALLS; call++) {
                own[call] = choice.any(node.random());
                calls.add(specimen.prepare(own[call]));
            }
        }
        return new Track(specimen, inputs, calls, new Outcome[threads][CALLS], new AtomicInteger());
    }

    @SuppressWarnings("try")
    private Object race(List<Track> tracks, int thread) {
        try (Exercise unused = Exercise.onThisThread()) {
            for (Track track : tracks) {
                AtomicInteger running = new AtomicInteger();
                lanes.get(thread)
                        .begin(() -> node.subject.show(track.inputs[thread][running.get()]) + " on thread "
                                + (thread + 1) + " of " + threads);
                meet(track.arrived);
                for (int call = 0; call < CALLS; call++) {
                    running.setPlain(call);
                    track.outcomes[thread][call] =
                            track.calls.get(thread * CALLS + call).get();
                }
                lanes.get(thread).end();
            }
        }
        return tracks;
    }

    /** Threads go in pairs, and wait only briefly: there may be fewer cores than threads. */
    private void meet(AtomicInteger arrived) {
        int position = arrived.incrementAndGet();
        for (int spin = 0; position % 2 == 1 && position < threads && spin < SPINS; spin++) {
            if (arrived.get() > position) {
                meetings.incrementAndGet();
                return;
            }
            Thread.onSpinWait();
        }
    }

    private @Nullable Accident inspect(Track track) {
        node.trials.addCalls((long) (threads + 1) * CALLS);
        for (int thread = 0; thread <= threads; thread++) {
            boolean afterwards = thread == threads;
            for (int call = 0; call < CALLS; call++) {
                int input = track.inputs[afterwards ? 0 : thread][call];
                Outcome actual = afterwards ? callAlone(track.specimen, input) : track.outcomes[thread][call];
                if (!matches(expected(input), actual)
                        && !matches(node.trials.fresh().narrowed(input, 0, 16), actual)) {
                    return new Accident(
                            track.specimen, track.inputs, afterwards ? -1 : thread, input, expected(input), actual);
                }
            }
        }
        return null;
    }

    private Outcome callAlone(NodeSpecimen specimen, int input) {
        lanes.get(0).begin(() -> node.subject.show(input) + " after threads have run");
        Outcome outcome = specimen.prepare(input).get();
        lanes.get(0).end();
        return outcome;
    }

    private Outcome expected(int input) {
        return node.trials.fresh().expected(input, 0).without(Effect.Kind.OBSERVATION);
    }

    /** A log that all threads write cannot be split into calls. */
    private boolean matches(Outcome expected, Outcome actual) {
        return node.trials
                .equality()
                .matches(expected.without(Effect.Kind.OBSERVATION), actual.without(Effect.Kind.OBSERVATION));
    }
}
