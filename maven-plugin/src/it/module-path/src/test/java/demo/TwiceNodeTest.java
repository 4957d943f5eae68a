package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lagotto.junit.ExpectSpecializations;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import org.junit.jupiter.api.Test;

@SpecializationTest
class TwiceNodeTest {
    @NodeUnderTest
    TwiceNode node;

    @Test
    @ExpectSpecializations(active = "doInt")
    void doublesNumbers() {
        assertEquals("demo", node.getClass().getModule().getName());
        assertEquals(42, node.execute(21));
    }
}
