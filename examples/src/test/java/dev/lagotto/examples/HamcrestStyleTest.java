package dev.lagotto.examples;

import static dev.lagotto.hamcrest.NodeMatchers.*;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.not;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.examples.nodes.DispatchNode;
import dev.lagotto.examples.nodes.DispatchNodeGen;
import dev.lagotto.examples.nodes.MultiplyNode;
import dev.lagotto.examples.nodes.MultiplyNodeGen;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.examples.nodes.NegateNodeGen;
import dev.lagotto.examples.values.PupFunction;
import org.junit.jupiter.api.Test;

/** Matchers need no extension, so they also serve JUnit 4 and TestNG. */
class HamcrestStyleTest {
    @Test
    void secondValueGoesGeneric() {
        NegateNode node = NegateNodeGen.create();

        node.execute(1);
        node.execute(1);
        assertThat(node, hasInstances("doInt", 1));

        node.execute(2);
        assertThat(node, allOf(hasReplaced("doInt"), hasInstances("doInt", 0), hasInstances("doGeneric", 1)));
    }

    @Test
    void overflowRewritesToLong() {
        MultiplyNode node = MultiplyNodeGen.create();

        node.execute(6, 7);
        assertThat(node, allOf(hasOnlyActive("doInt"), not(hasRewritten("doInt"))));

        node.execute(65536, 65536);
        assertThat(node, allOf(hasOnlyActive("doLong"), hasRewritten("doInt")));
    }

    @Test
    void thirdFunctionMakesACallSiteMegamorphic() {
        DispatchNode node = DispatchNodeGen.create();

        callANewFunction(node);
        callANewFunction(node);
        assertThat(node, isPolymorphic());

        callANewFunction(node);
        assertThat(node, allOf(isMegamorphic(), hasReplaced("doDirect")));
    }

    private static void callANewFunction(DispatchNode node) {
        node.execute(new PupFunction().define(RootNode.createConstantNode(42)), new Object[0]);
    }
}
