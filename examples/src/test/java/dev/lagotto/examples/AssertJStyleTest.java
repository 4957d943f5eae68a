package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.DispatchNode;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.examples.nodes.ReadPropertyNode;
import dev.lagotto.examples.nodes.ReadPropertyNodeGen;
import dev.lagotto.examples.nodes.ToTextNode;
import dev.lagotto.examples.values.PupFunction;
import dev.lagotto.examples.values.Shape;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import org.junit.jupiter.api.Test;

/** Fluent checks of a node's state, and of what one step does to it. */
@SpecializationTest
class AssertJStyleTest {
    @Test
    void secondValueGoesGeneric(@NodeUnderTest NegateNode node) {
        assertThat(node)
                .isUninitialized()
                .when(() -> node.execute(1))
                .activates("doInt")
                .when(() -> node.execute(1))
                .changesNothing()
                .when(() -> node.execute(2))
                .activates("doGeneric")
                .replaces("doInt");
        assertThat(node).hasInstances("doInt", 0).hasInstances("doGeneric", 1);
    }

    @Test
    void overflowRewritesToLong(@NodeUnderTest AddNode node) {
        node.execute(1, 2);

        assertThat(node)
                .when(() -> node.execute(Integer.MAX_VALUE, 1))
                .rewrites("doInt")
                .activates("doLong");
    }

    @Test
    void propertyCacheHoldsTwoShapes() {
        ReadPropertyNode node = ReadPropertyNodeGen.create("x");

        node.execute(new Shape("y", "x").newObject(1, 2));
        assertThat(node).isMonomorphic().hasCachedValue("doCached", "slot", 1);

        node.execute(new Shape("x").newObject(1));
        assertThat(node).isPolymorphic().hasInstances("doCached", 2);

        node.execute(new Shape("x", "z").newObject(1, 2));
        assertThat(node).isMegamorphic().hasOnlyActive("doLookup");
    }

    @Test
    void callCacheRemembersItsFunction(@NodeUnderTest DispatchNode node) {
        PupFunction answer = new PupFunction().define(RootNode.createConstantNode(42));

        node.execute(answer, new Object[0]);

        assertThat(node)
                .hasCachedValue("doDirect", "cachedFunction", answer)
                .when(() -> node.execute(answer, new Object[0]))
                .changesNothing();
    }

    @Test
    void eachInlinedHelperHasItsOwnState(@NodeUnderTest AddNode node) {
        node.execute("n = ", 1);

        assertThat(node)
                .hasCachedNode("doString", "leftText", text -> text.hasOnlyActive("doString"))
                .hasCachedNode("doString", "rightText", text -> text.hasOnlyActive("doNumber"));
    }

    @Test
    void anInlinedHelperCanBeTestedAlone(@NodeUnderTest InlinedNode<ToTextNode> text) {
        text.node().execute(text.target(), true);

        assertThat(text).hasOnlyActive("doOther");
    }
}
