package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Basics.StatelessNode;
import dev.lagotto.fixtures.Caches.NestingNode;
import dev.lagotto.fixtures.FixtureRoot;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.fixtures.Inlining.DeepNode;
import dev.lagotto.fixtures.Inlining.InlineOuterNode;
import dev.lagotto.fixtures.Inlining.SharingEntryNode;
import dev.lagotto.fixtures.Oddities;
import dev.lagotto.fixtures.Oddities.SelfCachingNode;
import dev.lagotto.fixtures.WitnessNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeSnapshotTest {
    private final WitnessNode kind = KindNode.create();
    private final WitnessNode deep = DeepNode.create();
    private final WitnessNode sharing = SharingEntryNode.create();
    private final HandWrittenNode parent = new HandWrittenNode(kind, new HandWrittenNode(deep, null, sharing));
    private final FixtureRoot root = new FixtureRoot("main", parent);

    @Test
    void hasAnExportThatSeveralNodesShareOnce() {
        WitnessNode first = Oddities.LibraryAndNodeNode.create();
        WitnessNode second = Oddities.LibraryAndNodeNode.create();
        Node tree = Fixtures.adopt(new HandWrittenNode(first, second));
        first.execute(1);
        second.execute(1);

        TreeSnapshot snapshot = TreeSnapshot.of(tree);
        assertThat(snapshot.ofClass("DefaultIntegerExports").nodes()).hasSize(1);
        assertThat(snapshot.retake().changesSince(snapshot)).hasToString("no change");
    }

    @Test
    void everyNodeComesOnceInlinedOnesToo() {
        assumeTrue(Fixtures.entriesReachSharedState());
        deep.execute(1);
        after(sharing, 1, 2, "a");
        assertThat(TreeSnapshot.of(root).nodes())
                .extracting(node -> node.nodeClass().getSimpleName())
                .containsExactlyInAnyOrder(
                        "KindNode",
                        "DeepNode",
                        "InlineOuterNode",
                        "InlineMemoNode",
                        "SharingEntryNode",
                        "InlineKindNode",
                        "InlineMemoNode",
                        "InlineMemoNode");
    }

    @Test
    void aCachedNodeComesOnceThoughItIsAlsoAChild() {
        NestingNode node = adopt(NestingNode.create());
        after(node, 1, "a");
        assertThat(TreeSnapshot.of(node).nodes())
                .extracting(NodeSnapshot::nodeClass)
                .containsExactly(NestingNode.class, KindNode.class, KindNode.class);
    }

    @Test
    void pathsTellNodesApart() {
        assumeTrue(Fixtures.entriesReachSharedState());
        deep.execute(1);
        after(sharing, 1, 2, "a");
        List<NodeSnapshot> nodes = TreeSnapshot.of(root).nodes();
        assertThat(nodes).extracting(NodeSnapshot::path).doesNotHaveDuplicates();
        assertThat(nodes).extracting(NodeSnapshot::rootName).containsOnly("main");
    }

    @Test
    void aCallTargetStandsForItsRoot() {
        assertThat(TreeSnapshot.of(root.getCallTarget()).nodes())
                .extracting(NodeSnapshot::node)
                .contains(kind, deep, sharing);
    }

    @Test
    void selectionsNarrow() {
        TreeSnapshot tree = TreeSnapshot.of(root);
        assertThat(tree.ofClass(KindNode.class).nodes())
                .extracting(NodeSnapshot::node)
                .containsExactly(kind);
        assertThat(tree.ofClass("KindNode").inRoot("main").nodes()).hasSize(1);
        assertThat(tree.ofClass(KindNode.class.getName()).nodes()).hasSize(1);
        assertThat(tree.ofClass(WitnessNode.class).nodes()).hasSize(3);
        assertThat(tree.ofClass(KindNode.class).inRoot("other").nodes()).isEmpty();
        assertThat(tree.where("the deep one", node -> node.node() == deep).nodes())
                .hasSize(1);
        assertThat(tree.ofClass("KindNode").inRoot("main").selection())
                .isEqualTo("DSL nodes of class KindNode in root main");
        assertThat(tree.ofClass(HandWrittenNode.class).handWrittenNodes())
                .hasSize(2)
                .contains(parent);
    }

    @Test
    void changesNameTheNodesThatChangedCameAndWent() {
        after(sharing, "a");
        TreeSnapshot before = TreeSnapshot.of(root);
        assertThat(before.retake().changesSince(before).isEmpty()).isTrue();

        kind.execute(1);
        deep.replace(StatelessNode.create());
        TreeChanges changes = before.retake().changesSince(before);
        assertThat(changes.changed())
                .extracting(change -> change.after().node())
                .containsExactly(kind);
        assertThat(changes.added()).extracting(NodeSnapshot::nodeClass).containsExactly(StatelessNode.class);
        assertThat(changes.removed())
                .extracting(NodeSnapshot::nodeClass)
                .containsExactly(DeepNode.class, InlineOuterNode.class);
    }

    @Test
    void retakeKeepsTheSelection() {
        TreeSnapshot before = TreeSnapshot.of(root).ofClass(KindNode.class);
        deep.execute(1);
        assertThat(before.retake().changesSince(before).isEmpty()).isTrue();
    }

    @Test
    void lookingAdoptsNothing() {
        WitnessNode orphan = KindNode.create();
        assertThat(TreeSnapshot.of(new HandWrittenNode(orphan)).nodes())
                .extracting(NodeSnapshot::path)
                .hasSize(1);
        assertThat(orphan.getParent()).isNull();
    }

    @Test
    void aCachedNodeThatIsNoChildIsOnlyAValue() {
        SelfCachingNode node = adopt(SelfCachingNode.create());
        assertThat(after(node, 1).specialization("doAny").cachedValue("self", 0))
                .isSameAs(node);
        assertThat(TreeSnapshot.of(node).nodes()).hasSize(1);
    }
}
