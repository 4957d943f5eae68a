package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Call;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.input.IntList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Runs inputs without looking at their outcomes, to learn which of the engine's nodes the function can change. */
final class Survey {
    private static final double SHARE_OF_TIME = 0.3;
    private static final long SLOW = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int SLOW_RUNS_IN_A_ROW = 3;
    private static final int INPUTS_AT_A_TIME = 1_000;

    /** Enough for a function with few inputs to leave its first tier, and to fill its caches. */
    private static final int FEWEST_CALLS = 100;

    private final Bench bench;
    private final Exclusions exclusions;
    private final Runnable afterArguments;
    private int fast;
    private int slow;

    /** The last argument puts back the nodes that have made the values. */
    Survey(Bench bench, Exclusions exclusions, Runnable afterArguments) {
        this.afterArguments = afterArguments;
        this.bench = bench;
        this.exclusions = exclusions;
    }

    /** Returns those of the inputs that are fit for the search, in the order in which they ran. */
    int[] run(int[] inputs) {
        IntList ran = new IntList();
        int[] repeated = IntStream.range(0, inputs.length == 0 ? 0 : Math.max(inputs.length, FEWEST_CALLS))
                .map(i -> inputs[i % inputs.length])
                .toArray();
        watch(repeated, SHARE_OF_TIME / 2, (input, call) -> {
            runUnlessSlow(input, call);
            ran.add(input);
        });
        int[] fit = ran.stream()
                .distinct()
                .filter(input -> !exclusions.contains(input))
                .toArray();

        // A fresh function may take other paths than a warm one.
        Checkpoint start = bench.engine.start();
        watch(fit, SHARE_OF_TIME, (input, call) -> {
            start.restore();
            call.run();
        });
        bench.noteUncachedTiers();
        return fit;
    }

    /** Arguments are made beforehand, which tells the nodes that make them from the function's own. */
    private void watch(int[] inputs, double shareOfTime, BiConsumer<Integer, Call> runner) {
        IntPredicate goesOn = done -> done == 0 || bench.allowance.hasTime(shareOfTime);
        int next = 0;
        while (next < inputs.length && goesOn.test(next)) {
            Deque<Call> calls = new ArrayDeque<>();
            for (int i = next; i < inputs.length && calls.size() < INPUTS_AT_A_TIME && goesOn.test(calls.size()); i++) {
                calls.add(bench.prepare(inputs[i]));
            }
            afterArguments.run();
            for (; !calls.isEmpty() && goesOn.test(next); next++) {
                Call call = calls.remove();
                if (!exclusions.contains(inputs[next])) {
                    runner.accept(inputs[next], call);
                }
            }
            bench.engine.restoreAllAndWatch();
        }
    }

    /** One slow run may be the JVM's doing. Where most inputs are slow, there is nothing to gain by leaving some out. */
    private void runUnlessSlow(int input, Call first) {
        for (int run = 0; run < SLOW_RUNS_IN_A_ROW; run++) {
            Call call = run == 0 ? first : bench.prepare(input);
            long start = System.nanoTime();
            call.run();
            if (System.nanoTime() - start < SLOW) {
                fast++;
                return;
            } else if (slow > fast + SLOW_RUNS_IN_A_ROW) {
                break;
            }
        }
        if (++slow <= fast) {
            exclusions.add(input, "is too slow to repeat");
        }
    }
}
