package dev.lagotto.verifier.internal.guest.context;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The argument lists of one function, numbered from 0, shortest and simplest first. */
public final class Inputs {
    private final GuestFunction function;
    private final List<Term> values;
    private final List<Term[]> lists = new ArrayList<>();
    private boolean sampled;

    /** Takes every combination of values, or a sample of {@code most} for an arity that has more. */
    public Inputs(GuestFunction function, List<Term> values, int most, long seed) {
        this.function = function;
        this.values = values;
        Random random = new Random(seed);
        for (int arity = function.fewestArguments(); arity <= function.mostArguments(); arity++) {
            if (Math.pow(values.size(), arity) <= most) {
                addAll(new Term[arity], 0);
            } else {
                addSample(arity, most, random);
            }
        }
    }

    private void addAll(Term[] list, int position) {
        if (position == list.length) {
            lists.add(list.clone());
            return;
        }
        for (Term value : values) {
            list[position] = value;
            addAll(list, position + 1);
        }
    }

    private void addSample(int arity, int size, Random random) {
        Set<List<Integer>> sample = new LinkedHashSet<>();
        while (sample.size() < size) {
            sample.add(random.ints(arity, 0, values.size()).boxed().toList());
        }
        sample.forEach(list -> lists.add(list.stream().map(values::get).toArray(Term[]::new)));
        sampled = true;
    }

    public GuestFunction function() {
        return function;
    }

    public int size() {
        return lists.size();
    }

    public boolean isSample() {
        return sampled;
    }

    public List<Integer> shuffled(Random random) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, size()).boxed().toList());
        Collections.shuffle(order, random);
        return order;
    }

    /** Each argument as a guest program would write it. */
    public List<String> arguments(int input) {
        return Arrays.stream(terms(input)).map(Term::text).toList();
    }

    /** Such as "math.log with (1, None)". */
    public String describe(int input) {
        return function.title() + " with (" + String.join(", ", arguments(input)) + ")";
    }

    /** The line of a guest program that makes this call. */
    public String call(int input) {
        return function.call(arguments(input));
    }

    public int arity(int input) {
        return lists.get(input).length;
    }

    Term[] terms(int input) {
        return lists.get(input);
    }
}
