package dev.lagotto.verifier.internal.guest.context;

import dev.lagotto.verifier.internal.input.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** The combinations of values for some arities, numbered from 0, shortest and simplest first. Functions share them. */
public final class ArgumentLists {
    private final Map<Term, ValueType> types;
    private final List<Term> values;
    private final List<Term[]> lists = new ArrayList<>();
    private final Map<List<ValueType>, IntList> byTypes = new LinkedHashMap<>();
    private boolean sampled;

    /**
     * Takes every combination, or a sample of {@code most} for an arity that has more.
     *
     * @param types each value with its type
     */
    public ArgumentLists(Map<Term, ValueType> types, int fewestArguments, int mostArguments, int most, long seed) {
        this.types = types;
        this.values = List.copyOf(types.keySet());
        Random random = new Random(seed);
        for (int arity = fewestArguments; arity <= mostArguments; arity++) {
            if (Math.pow(values.size(), arity) <= most) {
                addAll(new Term[arity], 0);
            } else {
                addSample(arity, most, random);
            }
        }
        for (int input = 0; input < lists.size(); input++) {
            byTypes.computeIfAbsent(
                            Arrays.stream(lists.get(input)).map(types::get).toList(), key -> new IntList())
                    .add(input);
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

    public int size() {
        return lists.size();
    }

    public boolean isSample() {
        return sampled;
    }

    /** One random input for each combination of types. */
    public IntList oneOfEachType(SplittableRandom random) {
        return IntList.of(byTypes.values().stream().mapToInt(inputs -> inputs.any(random)));
    }

    public ValueType typeAt(int input, int position) {
        Term[] list = lists.get(input);
        return position < list.length ? Objects.requireNonNull(types.get(list[position])) : ValueType.ABSENT;
    }

    Term[] get(int input) {
        return lists.get(input);
    }
}
