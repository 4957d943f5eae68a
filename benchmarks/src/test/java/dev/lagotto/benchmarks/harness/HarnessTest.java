package dev.lagotto.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HarnessTest {
    @Test
    void rowSaysWhetherTheGoalIsMet() {
        assertThat(new Row("Query", "1 node", Unit.NANOSECONDS, 999.7, "Peer", 2_345_678, 0.5).toMarkdown())
                .isEqualTo("| Query | 1 node | 1 us | Peer | 2.35 ms | 0.00 | 0.50 | yes |");
        assertThat(new Row("Memory", "1 node", Unit.BYTES, 51, "Peer", 100, 0.5).toMarkdown())
                .isEqualTo("| Memory | 1 node | 51 B | Peer | 100 B | 0.51 | 0.50 | no |");
    }

    @Test
    void peerLostInNoiseMeetsNoGoal() {
        assertThat(new Row("Added", "1", Unit.NANOSECONDS, 1, "Peer", -0.2, 0.5).toMarkdown())
                .endsWith("| noise | 0.50 | unknown |");
    }

    @Test
    void trialsTakeTurnsAtGoingFirst() throws Exception {
        List<String> order = new ArrayList<>();
        double[] medians = Trial.medians(3, () -> turn(order, "a"), () -> turn(order, "b"));

        assertThat(order).containsExactly("a", "b", "b", "a", "a", "b");
        assertThat(medians).containsExactly(4, 3);
    }

    private static double turn(List<String> order, String name) {
        order.add(name);
        return order.size();
    }
}
