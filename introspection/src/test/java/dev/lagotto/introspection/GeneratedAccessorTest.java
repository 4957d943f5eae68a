package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.WitnessNode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A class that is looked at often is read through generated code instead of reflection. */
class GeneratedAccessorTest {
    static final int ENOUGH_LOOKS = 21_000;

    @Test
    void itReadsWhatReflectionRead() {
        for (Class<? extends WitnessNode> type : Fixtures.witnessClasses()) {
            WitnessNode node = Fixtures.create(type);
            for (Object value : List.of(1, 2, new Key("k"), "a")) {
                executeIfSupported(node, value);
            }
            NodeSnapshot first = NodeSnapshot.of(node);
            String reflected = first.toString();

            lookOften(node);

            assertThat(NodeSnapshot.of(node)).hasToString(reflected);
        }
    }

    private static void executeIfSupported(WitnessNode node, Object value) {
        try {
            node.execute(value);
        } catch (UnsupportedSpecializationException unsupported) {
            // Not every fixture takes every value.
        }
    }

    private static void lookOften(Node node) {
        for (int look = 0; look < ENOUGH_LOOKS; look++) {
            NodeSnapshot.of(node);
        }
    }
}
