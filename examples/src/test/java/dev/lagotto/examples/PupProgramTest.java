package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;

import dev.lagotto.examples.nodes.ReadPropertyNode;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.junit.ContextUnderTest;
import dev.lagotto.junit.ExpectProgram;
import dev.lagotto.junit.SpecializationTest;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** Checks on the nodes that a guest program leaves behind. */
@SpecializationTest
class PupProgramTest {
    @ContextUnderTest("pup")
    Context context;

    @Test
    @ExpectProgram(nodeClass = "AddNode", root = "fib", monomorphicOn = "doInt")
    @ExpectProgram(root = "fib", noMegamorphic = true)
    void fibStaysOnIntegers() {
        context.eval("pup", "fun fib(n) { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } } fib(15)");
    }

    @Test
    void onlyTheSiteThatSeesThreeShapesIsMegamorphic() {
        context.eval("pup", """
                fun anyX(object) { object.x }
                fun pointX(point) { point.x }
                anyX({x: 1}) + anyX({x: 1, y: 2}) + anyX({x: 1, z: 3})
                pointX({x: 1, y: 2}) + pointX({x: 3, y: 4})
                """);

        TreeSnapshot reads = TreeSnapshot.of(context).ofClass(ReadPropertyNode.class);
        assertThat(reads.atLine(1)).hasOnlyActive("doLookup");
        assertThat(reads.atLine(2)).isMonomorphicOn("doCached");
    }
}
