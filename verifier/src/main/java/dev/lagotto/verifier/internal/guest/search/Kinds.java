package dev.lagotto.verifier.internal.guest.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Inputs are of one kind if they do the same to fresh nodes, and have the same sort of outcome. */
final class Kinds {
    private final long[] kinds;
    private final Set<Long> known = new HashSet<>();
    private List<List<Integer>> groups = List.of();
    private int[] turns = {};
    private int inputs;

    Kinds(int inputs) {
        kinds = new long[inputs];
    }

    /** Adds one more thing that tells kinds apart. Returns whether it makes the input the first of its kind. */
    boolean refine(int input, long trait) {
        kinds[input] = 31 * kinds[input] + trait;
        return known.add(kinds[input]);
    }

    long of(int input) {
        return kinds[input];
    }

    void group(List<Integer> members) {
        Map<Long, List<Integer>> byKind = new LinkedHashMap<>();
        members.forEach(input ->
                byKind.computeIfAbsent(kinds[input], kind -> new ArrayList<>()).add(input));
        groups = List.copyOf(byKind.values());
        turns = new int[groups.size()];
        inputs = members.size();
    }

    /** One input of each kind, and more until there are enough. The members of a kind take turns. */
    List<Integer> nextSample(int enough) {
        List<Integer> sample = new ArrayList<>();
        for (int round = 0; sample.size() < Math.min(enough, inputs); round++) {
            for (int kind = 0; kind < groups.size(); kind++) {
                List<Integer> group = groups.get(kind);
                if (round < group.size()) {
                    sample.add(group.get(turns[kind]++ % group.size()));
                }
            }
        }
        return sample;
    }

    /** The members of a kind. Rare kinds are drawn as often as common ones. */
    List<Integer> draw(Random random) {
        return groups.get(random.nextInt(groups.size()));
    }
}
