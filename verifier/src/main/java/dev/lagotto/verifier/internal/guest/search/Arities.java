package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Interop does not tell how many arguments a member takes, so it is asked by calls. */
final class Arities {
    private static final int SAMPLE = 16;

    private Arities() {}

    /** Keeps one input of each arity that is refused: always in the same words, which count the arguments. */
    static int[] taken(int[] candidates, Bench bench) {
        Inputs inputs = bench.inputs;
        GuestFunction function = inputs.function();
        if (function.member() == null) {
            return candidates;
        }
        int[] taken = candidates;
        for (int arity = function.fewestArguments(); arity <= function.mostArguments(); arity++) {
            int count = arity;
            int[] sample = Arrays.stream(candidates)
                    .filter(input -> inputs.arity(input) == count)
                    .limit(SAMPLE)
                    .toArray();
            if (sample.length == SAMPLE && isRefused(sample, arity, bench)) {
                taken = Arrays.stream(taken)
                        .filter(input -> inputs.arity(input) != count || input == sample[0])
                        .toArray();
            }
        }
        return taken;
    }

    /** A method may count its receiver too. */
    private static boolean isRefused(int[] sample, int arity, Bench bench) {
        String first = bench.prepare(sample[0]).run().complaint();
        Pattern counts = Pattern.compile("(?s)(?=.*argument).*\\b(" + arity + "|" + (arity + 1) + ")\\b.*");
        return first != null
                && counts.matcher(first).matches()
                && !first.matches("(?s).*argument \\d.*")
                && Arrays.stream(sample)
                        .allMatch(
                                input -> first.equals(bench.prepare(input).run().complaint()));
    }
}
