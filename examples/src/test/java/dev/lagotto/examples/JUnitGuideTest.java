package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.LessThanNode;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.examples.nodes.ReadPropertyNode;
import dev.lagotto.examples.nodes.ReadPropertyNodeGen;
import dev.lagotto.examples.nodes.ToTextNode;
import dev.lagotto.examples.values.Shape;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.junit.ContextUnderTest;
import dev.lagotto.junit.ExpectProgram;
import dev.lagotto.junit.ExpectSpecializations;
import dev.lagotto.junit.Instances;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import dev.lagotto.recorder.Recording;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The snippets of docs/junit.md. */
class JUnitGuideTest {
    @Nested
    @SpecializationTest
    class NegateTest {
        @NodeUnderTest
        NegateNode node;

        @Test
        @ExpectSpecializations(active = "doGeneric", replaced = "doInt")
        void secondValueGoesGeneric() {
            node.execute(1);
            node.execute(2);
        }
    }

    @Test
    @ExpectSpecializations(node = "read", instances = @Instances(of = "doCached", count = 1))
    @ExpectSpecializations(node = "text", active = "doNumber")
    void severalNodes(
            @NodeUnderTest(name = "read", factory = "readX") ReadPropertyNode read,
            @NodeUnderTest(name = "text") InlinedNode<ToTextNode> text) {
        text.node().execute(text.target(), read.execute(new Shape("x").newObject(1)));
    }

    static ReadPropertyNode readX() {
        return ReadPropertyNodeGen.create("x");
    }

    @Test
    @ExpectSpecializations(active = {"doNumbers", "doStrings"})
    void comparesNumbersAndStrings(@NodeUnderTest DrivenNode<LessThanNode> less) {
        assertEquals(true, less.execute(1, 2));
        assertEquals(false, less.execute("b", "a"));
    }

    @Test
    @ExpectProgram(nodeClass = "JSAddNode", line = 1, monomorphicOn = "doInt")
    @ExpectProgram(root = "fib", noMegamorphic = true)
    void fibStaysOnIntegers(@ContextUnderTest("js") Context context) {
        context.eval("js", "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2) } fib(10)");
    }

    @Test
    void countsItsOwnExecutions(@NodeUnderTest AddNode add, Recording recording) {
        add.execute(1, 2);
        assertThat(recording).hasExecutions(AddNode.class, "doInt", 1);
    }
}
