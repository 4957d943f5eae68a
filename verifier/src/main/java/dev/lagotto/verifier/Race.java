package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Lets several threads loose on the same fresh nodes, then checks what they saw and what they left behind. */
final class Race {
    private static final int NODES_PER_HEAT = 100;
    private static final int CALLS = 24;
    private static final int SPINS = 20_000;

    /** Heats on a busy machine may not overlap at all. Only those that do count, up to this many times the plan. */
    private static final int PATIENCE = 10;

    private final Rig rig;
    private final int threads;
    private final AtomicInteger meetings = new AtomicInteger();

    /** A wrong outcome, on a node that the threads gave the listed inputs. Thread -1 is the check after the race. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Accident(Specimen specimen, int[][] inputs, int thread, int input, Object outcome) {}

    /** One node's share of a heat. Suppliers, factory and comparison all run outside the race. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Lane(
            Specimen specimen,
            int[][] inputs,
            @Nullable Object[][][] arguments,
            Object[][] outcomes,
            AtomicInteger arrived) {}

    Race(Rig rig) {
        this.rig = rig;
        this.threads = rig.settings.threads;
    }

    boolean overlapped() {
        return meetings.get() > 0;
    }

    @Nullable
    Accident run(long budget) {
        long plan = Math.max(NODES_PER_HEAT, budget / CALLS / threads);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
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
            throw new IllegalStateException("Interrupted while the threads were running.", e);
        } catch (ExecutionException e) {
            throw new MisuseException(
                    "A thread could not run: " + e.getCause() + ". withThreads needs a context that allows it.", e);
        } finally {
            pool.shutdownNow();
        }
    }

    private @Nullable Accident heat(ExecutorService pool) throws InterruptedException, ExecutionException {
        List<Lane> lanes = new ArrayList<>();
        while (lanes.size() < NODES_PER_HEAT) {
            lanes.add(lane());
        }
        List<Callable<Object>> runners = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            int thread = i;
            runners.add(() -> rig.settings.entered(() -> race(lanes, thread)));
        }
        for (Future<Object> runner : pool.invokeAll(runners)) {
            runner.get();
        }
        for (Lane lane : lanes) {
            Accident accident = inspect(lane);
            if (accident != null) {
                return accident;
            }
        }
        return null;
    }

    private Lane lane() {
        int[][] inputs = new int[threads][CALLS];
        @Nullable Object[][][] arguments = new Object[threads][CALLS][];
        // Few distinct inputs keep the node specializing; many would send it to its generic case at once.
        IntList choice = new IntList();
        for (int i = rig.random.nextInt(6); i >= -1; i--) {
            choice.add(rig.baseline.pick(rig.random));
        }
        for (int thread = 0; thread < threads; thread++) {
            for (int call = 0; call < CALLS; call++) {
                inputs[thread][call] = choice.any(rig.random);
                arguments[thread][call] = rig.inputs.arguments(inputs[thread][call]);
            }
        }
        return new Lane(rig.fresh(), inputs, arguments, new Object[threads][CALLS], new AtomicInteger());
    }

    private Object race(List<Lane> lanes, int thread) {
        for (Lane lane : lanes) {
            meet(lane.arrived);
            for (int call = 0; call < CALLS; call++) {
                Object receiver = rig.settings.subject.receiver(lane.specimen.node());
                lane.outcomes[thread][call] = rig.outcomes.of(rig.call, receiver, lane.arguments[thread][call]);
            }
        }
        return lanes;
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

    private @Nullable Accident inspect(Lane lane) {
        rig.calls += (long) threads * CALLS;
        for (int thread = 0; thread < threads; thread++) {
            for (int call = 0; call < CALLS; call++) {
                int input = lane.inputs[thread][call];
                if (!rig.isExpected(input, 0, lane.outcomes[thread][call])) {
                    return new Accident(lane.specimen, lane.inputs, thread, input, lane.outcomes[thread][call]);
                }
            }
        }
        for (int input : lane.inputs[0]) {
            Object outcome = lane.specimen.call(input, rig.call);
            if (!rig.isExpected(input, 0, outcome)) {
                return new Accident(lane.specimen, lane.inputs, -1, input, outcome);
            }
        }
        return null;
    }
}
