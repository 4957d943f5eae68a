package dev.lagotto.assertj;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.assertj.NodeSoftAssertions.assertNodesSoftly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.Nodes;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class SoftAssertionsTest {
    @Test
    void collectsEachKindOfFailureAtTheUsersLine() {
        Nodes.NegateNode node = negate();
        InlinedNode<Nodes.KindNode> kind = InlinedNode.create(Nodes.KindNode.class);
        NodeSoftAssertions softly = new NodeSoftAssertions();
        softly.assertThat(node)
                .hasOnlyActive("doInt")
                .when(() -> node.execute(1))
                .changesNothing()
                .activates("doInt");
        softly.assertThat(call(1))
                .hasCachedNode("doCached", "kind", k -> k.isUninitialized().isMegamorphic());
        softly.assertThat(NodeSnapshot.of(node)).isPolymorphic();
        softly.assertThat(kind).isInitialized();
        softly.assertThat(TreeSnapshot.of(node)).isUninitialized();
        assertThat(softly.assertionErrorsCollected())
                .allSatisfy(error -> assertThat(error.getStackTrace()[0].getClassName())
                        .isEqualTo(getClass().getName()))
                .map(error -> error.getMessage().lines().findFirst().orElseThrow())
                .containsExactly(
                        "Expected NegateNode to have only active: doInt",
                        "Expected NegateNode not to change",
                        "[doCached.kind of CallNode] Expected KindNode to be uninitialized",
                        "Expected NegateNode to be polymorphic",
                        "Expected KindNode not to be uninitialized",
                        "Expected every selected DSL node to be uninitialized");
    }

    @Test
    void failsAtTheEnd() {
        assertThatThrownBy(() -> assertNodesSoftly(
                        softly -> softly.assertThat(negate()).isMonomorphic().isMegamorphic()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("to be monomorphic", "to be megamorphic");
    }

    @Test
    void throwsMisuseAtOnce() {
        assertThatThrownBy(() -> new NodeSoftAssertions().assertThat(negate()).hasActive("doIntt"))
                .isInstanceOf(MisuseException.class);
    }

    @Test
    void worksWithAssertJsOwnCollector() {
        SoftAssertions softly = new SoftAssertions();
        softly.proxy(NodeAssert.class, Node.class, negate()).isMonomorphic().isUninitialized();
        assertThat(softly.errorsCollected()).hasSize(1);
    }
}
