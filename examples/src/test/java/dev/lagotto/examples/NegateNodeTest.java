package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;

import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import org.junit.jupiter.api.Test;

@SpecializationTest
class NegateNodeTest {
    @Test
    void secondValueGoesGeneric(@NodeUnderTest NegateNode node) {
        node.execute(1);
        node.execute(1);
        assertThat(node).hasOnlyActive("doInt").hasInstances("doInt", 1);

        node.execute(2);
        assertThat(node).hasOnlyActive("doGeneric").hasReplaced("doInt");
    }
}
