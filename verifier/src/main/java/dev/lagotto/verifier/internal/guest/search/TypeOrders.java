package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Runs inputs sorted by the types of their arguments, since that is what specializations go by. The orders rise and
 * fall in each argument, so every input comes once after any two others that differ from it in one argument each.
 */
final class TypeOrders {
    private static final int ORDERS_OF_TWO_ARGUMENTS = 4;

    private final Bench bench;
    private final int[] inputs;
    private final int arity;
    private final long salt;

    private TypeOrders(Bench bench) {
        this.bench = bench;
        this.inputs = bench.trials.kinds().usable().shuffled(bench.trials.random());
        this.arity = Arrays.stream(inputs).map(bench.inputs::arity).max().orElse(0);
        this.salt = bench.trials.random().nextLong();
    }

    static void run(Bench bench) {
        TypeOrders orders = new TypeOrders(bench);
        for (int order = 0;
                order < Math.max(orders.arity, Math.min(2 * orders.arity, ORDERS_OF_TWO_ARGUMENTS));
                order++) {
            orders.run(order);
        }
    }

    /** Each argument leads one order. */
    private void run(int order) {
        int leading = order % arity;
        Comparator<Integer> byTypes = byType(leading, order);
        for (int i = 1; i < arity; i++) {
            byTypes = byTypes.thenComparing(byType((leading + i) % arity, order));
        }
        Collection<List<Integer>> groups = Arrays.stream(inputs)
                .boxed()
                .sorted(byTypes)
                .collect(Collectors.groupingBy(input -> rank(input, leading), LinkedHashMap::new, Collectors.toList()))
                .values();
        try (Sequence<Bench.Run> sequence =
                bench.trials.after(bench.hasUncachedTier() ? Bench.CACHED_TIER : Step.NONE)) {
            for (List<Integer> group : groups) {
                if (order < arity && group.size() > 1) {
                    tryEachAlone(group, sequence);
                }
                group.forEach(sequence::check);
            }
        }
    }

    /** The first input of a type activates the right specialization, which would hide a fault from the others. */
    private void tryEachAlone(List<Integer> group, Sequence<Bench.Run> before) {
        int[] steps = before.steps();
        Checkpoint state = before.specimen().checkpoint();
        for (int input : group) {
            try (Sequence<Bench.Run> sequence = bench.resume(steps, state::restore)) {
                sequence.check(input);
            }
        }
    }

    /** The two bits of the order's number say whether it falls in the even arguments, and in the odd ones. */
    private Comparator<Integer> byType(int position, int order) {
        Comparator<Integer> rising = Comparator.comparingLong(input -> rank(input, position));
        return (order & (1 << (position % 2))) == 0 ? rising : rising.reversed();
    }

    private long rank(int input, int position) {
        return Hashes.mix(salt, bench.inputs.lists().typeAt(input, position).hashCode());
    }
}
