package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Interop does not tell how many arguments a member takes, so it is asked by calls. */
final class Arities {
    private static final int SAMPLE = 16;

    private Arities() {}

    /** Keeps one input of each arity that is refused: always in the same words, which count the arguments. */
    static List<Integer> taken(List<Integer> candidates, Inputs inputs, Bench bench) {
        GuestFunction function = inputs.function();
        if (function.member() == null) {
            return candidates;
        }
        List<Integer> taken = new ArrayList<>(candidates);
        for (int arity = function.fewestArguments(); arity <= function.mostArguments(); arity++) {
            int count = arity;
            List<Integer> sample = candidates.stream()
                    .filter(input -> inputs.arity(input) == count)
                    .limit(SAMPLE)
                    .toList();
            if (sample.size() == SAMPLE && isRefused(sample, arity, bench)) {
                taken.removeIf(input -> inputs.arity(input) == count && !input.equals(sample.get(0)));
            }
        }
        return taken;
    }

    /** A method may count its receiver too. */
    private static boolean isRefused(List<Integer> sample, int arity, Bench bench) {
        String first = bench.runUncounted(sample.get(0)).complaint();
        Pattern counts = Pattern.compile("(?s)(?=.*argument).*\\b(" + arity + "|" + (arity + 1) + ")\\b.*");
        return first != null
                && counts.matcher(first).matches()
                && !first.matches("(?s).*argument \\d.*")
                && sample.stream()
                        .allMatch(input ->
                                Objects.equals(first, bench.runUncounted(input).complaint()));
    }
}
