package dev.lagotto.hamcrest;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.hamcrest.NodeMatchers.*;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.CoreMatchers.allOf;
import static org.hamcrest.CoreMatchers.not;
import static org.hamcrest.MatcherAssert.assertThat;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import dev.lagotto.assertions.Nodes;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.Arrays;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NodeMatchersTest {
    @Test
    void followsACacheOfOneEntry() {
        NegateNode node = Fixtures.create(NegateNode.class);
        node.execute(1);
        node.execute(1);
        assertThat(node, hasInstances("doInt", 1));
        node.execute(2);
        assertThat(node, allOf(hasOnlyActive("doGeneric"), hasReplaced("doInt"), hasInstances("doInt", 0)));
        assertThat(node, hasInstances("doGeneric", 1));
    }

    @Test
    void readsTheAdditionOfStockGraalJs() {
        JSAddNode node = Fixtures.adopt(JSAddNode.createUnoptimized());
        node.execute(1, 2);
        assertThat(node, hasOnlyActive("doInt"));
        node.execute(Integer.MAX_VALUE, 1);
        assertThat(node, allOf(hasRewritten("doInt"), hasOnlyActive("doIntOverflow")));
    }

    @Test
    void acceptsSnapshotsAndInlinedNodes() {
        InlinedNode<Nodes.KindNode> kind = InlinedNode.create(Nodes.KindNode.class);
        kind.node().execute(kind.target(), 1);
        assertThat(kind, isMonomorphicOn("doInt"));
        assertThat(NodeSnapshot.of(kind.target(), kind.node()), isMonomorphicOn("doInt"));
    }

    @Test
    void aMismatchShowsTheNode() {
        Node node = negate(1, 2);
        assertThatThrownBy(() -> assertThat(node, hasActive("doInt")))
                .message()
                .isEqualToNormalizingNewlines(
                        "\nExpected: a node to have active: doInt\n     but: doInt was replaced by doGeneric\n\n"
                                + NodeSnapshot.of(node).describe(Set.of("doInt")));
    }

    @Test
    void reachesCachedNodes() {
        Node node = call(1, "a");
        assertThat(node, hasCachedNode("doCached", "kind", 1, allOf(hasActive("doOther"), not(hasActive("doInt")))));
        assertThatThrownBy(() -> assertThat(node, hasCachedNode("doCached", "kind", hasReplaced("doInt"))))
                .hasMessageContainingAll(
                        "Expected: a node to have the cached node doCached.kind, and that to have replaced: doInt",
                        "but: in doCached.kind of CallNode, doInt is active\n\n  KindNode");
        assertThatThrownBy(() -> assertThat(node, hasCachedNode("doCached", "kind", not(hasActive("doInt")))))
                .hasMessageContaining("but: in doCached.kind of CallNode, it does not match\n\n  KindNode");
        assertThatThrownBy(() -> assertThat(call(), hasCachedNode("doCached", "kind", isUninitialized())))
                .hasMessageContaining("but: doCached has no entry: it is inactive");
    }

    @Test
    void comparesWithAnEarlierSnapshot() {
        Nodes.NegateNode node = negate(1);
        NodeSnapshot warm = NodeSnapshot.of(node);
        node.execute(1);
        assertThat(node, isUnchangedSince(warm));
        node.execute(2);
        assertThatThrownBy(() -> assertThat(node, isUnchangedSince(warm)))
                .hasMessageContaining("but: this changed: activated doGeneric; replaced doInt");
    }

    @Test
    void noMisusePassesUnderNot() {
        Node replaced = negate();
        replaced.replace(negate());
        for (Object item : Arrays.asList(
                null,
                "text",
                new HandWrittenNode(),
                Nodes.uncached(),
                Nodes.echo(),
                replaced,
                TreeSnapshot.of(negate(1)))) {
            assertThatThrownBy(() -> assertThat(item, not(isMegamorphic()))).isInstanceOf(MisuseException.class);
        }
        assertThatThrownBy(() -> assertThat(negate(), not(hasActive("doIntt"))))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("did you mean doInt?");
        assertThatThrownBy(() -> assertThat(negate(1), not(hasNoMegamorphicNodes())))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("pass TreeSnapshot.of(");
    }
}
