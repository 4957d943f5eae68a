package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.oracle.truffle.api.dsl.DSLSupport;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Inlining.DataObjectNode;
import dev.lagotto.fixtures.Inlining.DeepNode;
import dev.lagotto.fixtures.Inlining.HostNode;
import dev.lagotto.fixtures.Inlining.InlineKindNode;
import dev.lagotto.fixtures.Inlining.InlineMemoNode;
import dev.lagotto.fixtures.Inlining.InlineOuterNode;
import dev.lagotto.fixtures.Inlining.InlinedGuardNode;
import dev.lagotto.fixtures.Inlining.PerEntryNode;
import dev.lagotto.fixtures.Inlining.ProfiledNode;
import dev.lagotto.fixtures.Inlining.SharingEntryNode;
import dev.lagotto.fixtures.Inlining.SharingNode;
import dev.lagotto.fixtures.Inlining.TwiceNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class InliningTest {
    @Test
    void theHostIsTheTargetOfAPlainInlinedNode() {
        HostNode host = adopt(HostNode.create());
        NodeSnapshot kind = after(host, "a").cachedNode("doAny", "kind");
        assertThat(kind.nodeClass()).isEqualTo(InlineKindNode.class);
        assertThat(kind.active()).containsExactly("doString");
        assertThat(kind.inlineTarget()).isSameAs(host);
        assertThat(NodeSnapshot.of(host, kind.node()).active()).containsExactly("doString");
    }

    @Test
    void oneInlinedObjectServesEveryHost() {
        Node kind =
                after(adopt(HostNode.create()), "a").cachedNode("doAny", "kind").node();
        HostNode other = adopt(HostNode.create());
        other.execute(1);
        assertThat(NodeSnapshot.of(other, kind).active()).containsExactly("doInt");
    }

    @Test
    void inlinedTwiceIsTwoStates() {
        NodeSnapshot snapshot = after(adopt(TwiceNode.create()), 1);
        assertThat(snapshot.cachedNode("doAny", "first").active()).containsExactly("doInt");
        assertThat(snapshot.cachedNode("doAny", "second").active()).containsExactly("doString");
    }

    @Test
    void eachCacheEntryIsATarget() {
        PerEntryNode node = adopt(PerEntryNode.create());
        assertThat(after(node, "a", 1).cachedNodes())
                .extracting(NodeSnapshot::active)
                .containsExactly(List.of("doString"), List.of("doInt"));
        assertThat(after(node, 0.5).cachedNodes())
                .extracting(NodeSnapshot::active)
                .containsExactly(List.of("doOther"));
    }

    @Test
    void anInlinedNodeInlinesOthers() {
        NodeSnapshot outer = after(adopt(DeepNode.create()), 4, 5, 6L, "a").cachedNode("doAny", "outer");
        NodeSnapshot memo = outer.cachedNode("doNumber", "memo");
        assertThat(memo.active()).containsExactly("doCached", "doLong");
        assertThat(memo.specialization("doCached").cachedValue("cachedValue", 1))
                .isEqualTo(5);
        assertThat(memo.specialization("doLong").cachedValue("first", 0)).isEqualTo(6L);
        assertThat(outer.cachedNode("doOther", "kind").active()).containsExactly("doString");
    }

    @Test
    void aSharedInlinedNodeIsOneState() {
        NodeSnapshot snapshot = after(adopt(SharingNode.create()), 1, "a");
        assertThat(snapshot.cachedNodes()).hasSize(1);
        assertThat(snapshot.cachedNode("doInt", "kind").active()).containsExactly("doInt", "doString");
        assertThat(snapshot.cachedNode("doString", "kind").active()).containsExactly("doInt", "doString");
    }

    @Test
    void alsoWhenCacheEntriesShareIt() {
        assumeTrue(Fixtures.entriesReachSharedState());
        NodeSnapshot snapshot = after(adopt(SharingEntryNode.create()), 1, 2, "a");
        assertThat(snapshot.cachedNodes())
                .extracting(NodeSnapshot::nodeClass)
                .containsExactlyInAnyOrder(InlineKindNode.class, InlineMemoNode.class, InlineMemoNode.class);
        assertThat(snapshot.cachedNode("doCached", "kind", 1).active()).containsExactly("doInt", "doString");
        assertThat(snapshot.cachedNode("doCached", "memo", 1)
                        .specialization("doCached")
                        .cached(0))
                .containsExactly(entry("cachedValue", 2));
    }

    @Test
    void aHiddenDataObjectCanBeTheTarget() {
        DataObjectNode node = adopt(DataObjectNode.create());
        NodeSnapshot snapshot = after(node, 3);
        assertThat(snapshot.cachedNode("doMany", "a").inlineTarget())
                .isInstanceOf(DSLSupport.SpecializationDataNode.class);
        assertThat(snapshot.cachedNodes())
                .extracting(nested -> String.join(",", nested.active()))
                .containsExactly("doCached", "", "doLong", "", "", "", "doNumber");
    }

    @Test
    void anInlinedGuardKeepsWhatItSawWhenItFailed() {
        InlinedGuardNode node = adopt(InlinedGuardNode.create());
        assertThat(after(node, "a").active()).containsExactly("doOther");
        assertThat(after(node, 1).cachedNode("doInt", "kind").active()).containsExactly("doInt", "doString");
    }

    @Test
    void theCachedVersionOfAnInlinableNodeNeedsNoTarget() {
        InlineMemoNode node = adopt(InlineMemoNode.create());
        node.execute(null, 1);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doCached");
    }

    @Test
    void anInlinedNodeCanBeTestedOnItsOwn() {
        InlinedNode<InlineOuterNode> outer = InlinedNode.create(InlineOuterNode.class);
        assertThat(outer.snapshot().morphism()).isEqualTo(Morphism.UNINITIALIZED);
        outer.node().execute(outer.target(), 1);
        assertThat(outer.snapshot().cachedNode("doNumber", "memo").active()).containsExactly("doCached");
        assertThat(InlinedNode.create(InlineOuterNode.class).snapshot().active())
                .isEmpty();
    }

    @Test
    void disabledProfilesHaveNoState() {
        NodeSnapshot snapshot = after(adopt(ProfiledNode.create()), -1, 0, "a");
        assertThat(snapshot.active()).containsExactly("doInt", "doOther");
        assertThat(snapshot.specialization("doInt").profiles(0)).isEmpty();
        assertThat(snapshot.cachedNodes()).isEmpty();
    }
}
