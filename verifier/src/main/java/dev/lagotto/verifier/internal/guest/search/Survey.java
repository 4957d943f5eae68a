package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Call;
import dev.lagotto.verifier.internal.guest.context.ValueType;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.input.IntList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs inputs without looking at their outcomes, to learn which of the engine's nodes the function can change. */
final class Survey {
    private static final double SHARE_OF_TIME = 0.3;
    private static final long SLOW = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int SLOW_RUNS_IN_A_ROW = 3;
    private static final int INPUTS_AT_A_TIME = 1_000;
    private static final int INPUTS_FOR_A_REFUSAL = 2;

    /** Errors that differ only in the types or values that they quote are one error. */
    private static final Pattern QUOTED = Pattern.compile("'[^']*'");

    /** Enough for a function with few inputs to leave its first tier, and to fill its caches. */
    private static final int FEWEST_CALLS = 100;

    private final Bench bench;
    private final Exclusions exclusions;
    private final Runnable afterArguments;
    private final Map<Integer, String> complaints = new HashMap<>();
    private int fast;
    private int slow;

    /** The last argument puts back the nodes that have made the values. */
    Survey(Bench bench, Exclusions exclusions, Runnable afterArguments) {
        this.afterArguments = afterArguments;
        this.bench = bench;
        this.exclusions = exclusions;
    }

    /** Returns those of the inputs that are fit for the search, in the order in which they ran. */
    int[] runWarm(int[] inputs) {
        IntList ran = new IntList();
        int[] repeated = IntStream.range(0, inputs.length == 0 ? 0 : Math.max(inputs.length, FEWEST_CALLS))
                .map(i -> inputs[i % inputs.length])
                .toArray();
        watch(repeated, SHARE_OF_TIME / 2, (input, call) -> {
            runUnlessSlow(input, call);
            ran.add(input);
            String complaint = call.complaint();
            if (complaint != null) {
                complaints.put(input, QUOTED.matcher(complaint).replaceAll(""));
            }
        });
        return ran.stream()
                .distinct()
                .filter(input -> !exclusions.contains(input))
                .toArray();
    }

    /** Where a first argument gives one error whatever follows it, a few of its inputs stand for the rest. */
    int[] withoutRefusedFirstArguments(int[] inputs) {
        Map<ValueType, List<Integer>> byFirstType = Arrays.stream(inputs)
                .boxed()
                .filter(input -> bench.inputs.arity(input) > 1)
                .collect(Collectors.groupingBy(input -> bench.inputs.lists().typeAt(input, 0)));
        Set<Integer> spare = new HashSet<>();
        for (List<Integer> alike : byFirstType.values()) {
            String complaint = complaints.get(alike.get(0));
            if (complaint != null && alike.stream().allMatch(input -> complaint.equals(complaints.get(input)))) {
                alike.stream().skip(INPUTS_FOR_A_REFUSAL).forEach(spare::add);
            }
        }
        return Arrays.stream(inputs).filter(input -> !spare.contains(input)).toArray();
    }

    /** A fresh function may take other paths than a warm one. */
    void runFresh(int[] fit) {
        Checkpoint start = bench.engine.start();
        watch(fit, SHARE_OF_TIME, (input, call) -> {
            start.restore();
            call.run();
        });
        bench.noteUncachedTiers();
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
