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
        assertEquals("6", Test.class.getPackage().getImplementationVersion().split("\\.", 2)[0]);
        assertEquals(42, node.execute(21));
    }

    @Test
    void doublesText() {
        assertEquals("aa", node.execute("a"));
    }
}
