package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The search against plain breadth-first search, on random state machines. */
class SearchPropertyTest {
    private static final int INPUTS = 3;

    private static final class Machine extends Planted.Unary {
        private final int[][] next;
        private final int faultyState;
        private int state;

        Machine(int[][] next, int faultyState) {
            this.next = next;
            this.faultyState = faultyState;
        }

        @Override
        Object execute(Object input) {
            boolean wrong = state == faultyState && input.equals(0);
            state = next[state][(int) input];
            return wrong;
        }
    }

    @Property(tries = 300, seed = "7")
    void findsExactlyTheReachableFaultsByAShortestSequence(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int states) {
        Random random = new Random(seed);
        int[][] next = new int[states][];
        Arrays.setAll(next, state -> random.ints(INPUTS, 0, states).toArray());
        int faultyState = 1 + random.nextInt(states - 1);
        Map<Integer, Integer> distances = distances(next);

        Verification verification = unary(() -> new Machine(next, faultyState), ValueSet.range(0, INPUTS))
                .run();

        assertThat(verification.isExhaustive()).isTrue();
        assertThat(verification.states()).isEqualTo(distances.size());
        assertThat(verification.faults())
                .extracting(Planted::callsIn)
                .isEqualTo(distances.containsKey(faultyState) ? List.of(distances.get(faultyState) + 1L) : List.of());
    }

    private static Map<Integer, Integer> distances(int[][] next) {
        Map<Integer, Integer> distances = new HashMap<>(Map.of(0, 0));
        List<Integer> queue = new ArrayList<>(List.of(0));
        for (int i = 0; i < queue.size(); i++) {
            for (int state : next[queue.get(i)]) {
                if (distances.putIfAbsent(state, distances.get(queue.get(i)) + 1) == null) {
                    queue.add(state);
                }
            }
        }
        return distances;
    }

    @Test
    void aSeedFixesTheRun() {
        Function<Long, Verification> run =
                seed -> unary(() -> LimitTestFactory.SquareNodeGen.create(false, 5), ValueSet.range(0, 50))
                        .withBudget(20_000)
                        .withSeed(seed)
                        .verify();
        assertThat(run.apply(5L)).hasToString(run.apply(5L).toString());
        assertThat(run.apply(5L).toString())
                .contains("The search was not exhaustive. It covered every sequence of up to 2 calls", "seed 5");
        assertThat(run.apply(5L).calls()).isNotEqualTo(run.apply(6L).calls());
    }
}
