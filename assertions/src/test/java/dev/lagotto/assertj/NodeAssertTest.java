package dev.lagotto.assertj;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.doubling;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.assertj.NodeAssertions.*;
import static org.assertj.core.api.Assertions.*;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import dev.lagotto.assertions.Nodes;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.NodeSnapshot;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Both entry points are star-imported, as users do. */
class NodeAssertTest {
    @Test
    void followsACacheOfOneEntry() {
        NegateNode node = Fixtures.create(NegateNode.class);
        assertThat(node).isUninitialized().hasOnlyActive();
        node.execute(1);
        node.execute(1);
        assertThat(node)
                .hasInstances("doInt", 1)
                .hasCachedValue("doInt", "cachedValue", 1)
                .isMonomorphicOn("doInt");
        node.execute(2);
        assertThat(node)
                .hasInstances("doInt", 0)
                .hasReplaced("doInt")
                .hasOnlyActive("doGeneric")
                .hasInstances("doGeneric", 1)
                .isMegamorphic();
    }

    @Test
    void readsTheAdditionOfStockGraalJs() {
        JSAddNode node = Fixtures.adopt(JSAddNode.createUnoptimized());
        node.execute(1, 2);
        assertThat(node).hasOnlyActive("doInt");
        node.execute(Integer.MAX_VALUE, 1);
        assertThat(node).hasRewritten("doInt").hasOnlyActive("doIntOverflow");
    }

    @Test
    void readsALiveNodeAtEachCheckAndASnapshotNever() {
        Nodes.NegateNode node = negate();
        NodeAssert live = assertThat(node);
        NodeSnapshotAssert frozen = assertThat(NodeSnapshot.of(node));
        node.execute(1);
        live.hasActive("doInt");
        frozen.isUninitialized().when(() -> node.execute(2)).replaces("doInt").hasOnlyActive("doGeneric");
    }

    @Test
    void checksEachStep() {
        Nodes.NegateNode node = negate();
        assertThat(node)
                .when(() -> node.execute(1))
                .activates("doInt")
                .addsEntries("doInt", 1)
                .doesNotActivate("doGeneric")
                .doesNotReplace("doInt")
                .changesState()
                .when(() -> node.execute(1))
                .changesNothing()
                .when(() -> node.execute(2))
                .activates("doGeneric")
                .replaces("doInt");
        Nodes.DoubleNode doubling = doubling();
        assertThat(doubling)
                .when(() -> doubling.execute(1))
                .doesNotRewrite("doExact")
                .when(() -> doubling.execute(Integer.MAX_VALUE))
                .rewrites("doExact")
                .activates("doWide");
    }

    @Test
    void letsTheExceptionOfAStepThrough() {
        IOException checked = new IOException();
        assertThatThrownBy(() -> assertThat(negate()).when(() -> {
                    throw checked;
                }))
                .isSameAs(checked);
    }

    @Test
    void reachesTheInlinedNodeOfEachEntry() {
        assertThat(call(1, "a"))
                .isPolymorphic()
                .hasCachedValues("doCached", "cachedValue", 1, "a")
                .hasCachedNode("doCached", "kind", kind -> kind.hasOnlyActive("doInt"))
                .hasCachedNode("doCached", "kind", 1, kind -> kind.hasOnlyActive("doOther"));
    }

    @Test
    void takesStepsOnANestedNode() {
        NodeSnapshot kind = NodeSnapshot.of(call(1)).cachedNode("doCached", "kind");
        assertThat(kind)
                .when(() -> ((Nodes.KindNode) kind.node()).execute(kind.inlineTarget(), "a"))
                .activates("doOther");
    }

    @Test
    void acceptsAnInlinedNodeAloneOrWithItsTarget() {
        InlinedNode<Nodes.KindNode> kind = InlinedNode.create(Nodes.KindNode.class);
        assertThat(kind)
                .isUninitialized()
                .when(() -> kind.node().execute(kind.target(), 1))
                .activates("doInt");
        assertThat(kind.target(), kind.node()).hasOnlyActive("doInt");
    }

    @Test
    void namesOverloadsByTheirTypes() {
        assertThat(doubling("a")).hasOnlyActive("doText(String)").doesNotHaveActive("doText(char)");
    }

    @Test
    void comparesCachedArraysByContent() {
        assertThat(call((Object) new int[] {1, 2})).hasCachedValue("doCached", "cachedValue", new int[] {1, 2});
    }

    @Test
    void keepsAssertJsOwnChecksForAnyNode() {
        Node handWritten = new Node() {};
        assertThat(handWritten).isNotNull().isSameAs(handWritten);
        assertThat(handWritten.getParent()).isNull();
    }
}
