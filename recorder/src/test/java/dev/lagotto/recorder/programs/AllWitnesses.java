package dev.lagotto.recorder.programs;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.WitnessNode;
import java.util.Arrays;
import java.util.List;

/** Runs every witness node on the same values, and prints the answers. */
public final class AllWitnesses {
    private AllWitnesses() {}

    public static void main(String[] args) {
        for (Class<? extends WitnessNode> type : Fixtures.witnessClasses()) {
            WitnessNode node = Fixtures.create(type);
            for (Object value : List.of(0, 1, 2, 3, 4, 1, Integer.MAX_VALUE, "a", 0.5, new Key("k"))) {
                try {
                    System.out.println(node.execute(value));
                } catch (UnsupportedSpecializationException e) {
                    System.out.println(Arrays.toString(e.getStackTrace()));
                }
            }
        }
    }
}
