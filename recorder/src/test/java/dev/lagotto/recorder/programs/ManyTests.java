package dev.lagotto.recorder.programs;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.recorder.TestNodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Runs so many tests, each with counts of its own in some hundred rows. */
@SuppressWarnings("try")
public final class ManyTests {
    public static final int ROOTS = 4;

    private ManyTests() {}

    public static void main(String[] args) {
        List<WitnessNode> nodes = new ArrayList<>();
        for (int root = 0; root < ROOTS; root++) {
            for (Class<? extends WitnessNode> type : Fixtures.witnessClasses()) {
                WitnessNode node = TestNodes.in("root " + root, "a.txt", "x", Fixtures.create(type));
                if (takesInts(node)) {
                    nodes.add(node);
                }
            }
        }
        Random random = new Random(1);
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            try (RecordedTest test = RecordedTest.begin("test " + i)) {
                for (WitnessNode node : nodes) {
                    for (int times = random.nextInt(3); times >= 0; times--) {
                        node.execute(1);
                    }
                }
            }
        }
    }

    private static boolean takesInts(WitnessNode node) {
        try {
            node.execute(1);
            return true;
        } catch (UnsupportedSpecializationException e) {
            return false;
        }
    }
}
