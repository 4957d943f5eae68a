package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.input.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The inputs that do not crash a fresh specimen, grouped by the shape in which they leave it. */
public final class InputKinds {
    private final IntList usable = new IntList();
    private final List<IntList> kinds = new ArrayList<>();
    private final Map<Long, Integer> kindByShape = new HashMap<>();

    /** The kind of each input plus one, so that zero stands for none. */
    private final int[] kindOf;

    InputKinds(int inputs) {
        kindOf = new int[inputs];
    }

    public boolean knows(long shape) {
        return kindByShape.containsKey(shape);
    }

    public void add(int input, long shape) {
        Integer kind = kindByShape.get(shape);
        if (kind == null) {
            kind = kinds.size();
            kindByShape.put(shape, kind);
            kinds.add(new IntList());
        }
        kindOf[input] = kind + 1;
        kinds.get(kind).add(input);
        usable.add(input);
    }

    /** Only these are tried in other states. */
    public IntList usable() {
        return usable;
    }

    public boolean isUsable(int input) {
        return input < kindOf.length && kindOf[input] > 0;
    }

    public List<IntList> all() {
        return kinds;
    }

    /** An input that was not sorted is a kind of its own. */
    public long kindOf(int input) {
        return isUsable(input) ? kindOf[input] : (long) kindOf.length + 1 + input;
    }

    /** One random input of each kind. */
    public IntList sample(SplittableRandom random) {
        IntList sample = new IntList();
        kinds.forEach(kind -> sample.add(kind.any(random)));
        return sample;
    }

    /** A random input, with rare kinds as likely as common ones. */
    public int pick(SplittableRandom random) {
        return kinds.get(random.nextInt(kinds.size())).any(random);
    }
}
