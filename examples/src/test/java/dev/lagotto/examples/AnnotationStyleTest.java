package dev.lagotto.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.LessThanNode;
import dev.lagotto.examples.nodes.LessThanNodeGen;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.examples.nodes.ReadPropertyNode;
import dev.lagotto.examples.nodes.ReadPropertyNodeGen;
import dev.lagotto.examples.tree.Constant;
import dev.lagotto.examples.values.Shape;
import dev.lagotto.junit.ExpectSpecializations;
import dev.lagotto.junit.Instances;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The body of a test runs the node, and an annotation says what state that must leave. */
@SpecializationTest
class AnnotationStyleTest {
    @Test
    @ExpectSpecializations(active = "doInt", instances = @Instances(of = "doInt", count = 1))
    void oneValueIsCachedOnce(@NodeUnderTest NegateNode node) {
        node.execute(1);
        node.execute(1);
    }

    @Test
    @ExpectSpecializations(
            active = "doGeneric",
            replaced = "doInt",
            instances = {@Instances(of = "doInt", count = 0), @Instances(of = "doGeneric", count = 1)})
    void secondValueGoesGeneric(@NodeUnderTest NegateNode node) {
        node.execute(1);
        node.execute(2);
    }

    @ParameterizedTest
    @CsvSource({"2147483647, 1, 2147483648", "-2147483648, -1, -2147483649"})
    @ExpectSpecializations(active = "doLong", rewritten = "doInt")
    void overflowRewritesToLong(int left, int right, long sum, @NodeUnderTest AddNode node) {
        assertEquals(sum, node.execute(left, right));
    }

    @Test
    @ExpectSpecializations(active = "doCached", instances = @Instances(of = "doCached", count = 2))
    void eachShapeGetsAnEntry(@NodeUnderTest(factory = "readX") ReadPropertyNode node) {
        assertEquals(1, node.execute(new Shape("x").newObject(1)));
        assertEquals(3, node.execute(new Shape("y", "x").newObject(2, 3)));
    }

    @Test
    @ExpectSpecializations(active = "doStrings")
    void aNodeWithChildrenComesFromAFactory(@NodeUnderTest(factory = "aBeforeB") LessThanNode node) {
        assertEquals(true, node.execute(null));
    }

    static ReadPropertyNode readX() {
        return ReadPropertyNodeGen.create("x");
    }

    static LessThanNode aBeforeB() {
        return LessThanNodeGen.create(new Constant("a"), new Constant("b"));
    }
}
