package dev.lagotto.introspection;

import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.Lifetimes.AssumptionArrayNode;
import dev.lagotto.fixtures.Lifetimes.AssumptionNode;
import dev.lagotto.fixtures.Lifetimes.AssumptionPathNode;
import dev.lagotto.fixtures.Lifetimes.OwnAssumptionNode;
import dev.lagotto.fixtures.Lifetimes.WeakNode;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.oracle.Garbage;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Entries that are still in the node but can never run again. */
class LivenessTest {
    private final Key first = new Key("first");
    private final Key second = new Key("second");

    static Stream<WitnessNode> nodesWithAssumptions() {
        return Stream.of(AssumptionNode.create(), AssumptionPathNode.create(), AssumptionArrayNode.create());
    }

    @ParameterizedTest
    @MethodSource("nodesWithAssumptions")
    void anInvalidAssumptionEndsItsEntryAtOnce(WitnessNode node) {
        NodeSnapshot before = after(node, first, second);
        first.invalidate();
        SpecializationState cached = NodeSnapshot.of(node).specialization("doCached");
        assertThat(cached.instances()).isOne();
        assertThat(cached.cached(0)).containsExactly(entry("cachedKey", second));
        assertThat(before.specialization("doCached").instances()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("nodesWithAssumptions")
    void aNodeWithOnlyDeadEntriesIsStale(WitnessNode node) {
        node.execute(first);
        first.invalidate();
        assertThat(NodeSnapshot.of(node).active()).isEmpty();
        assertThat(NodeSnapshot.of(node).morphism()).isEqualTo(Morphism.STALE);
    }

    @ParameterizedTest
    @MethodSource("nodesWithAssumptions")
    void aCacheWhoseLastEntryWasRemovedHasNoInstance(WitnessNode node) {
        node.execute(first);
        first.invalidate();
        NodeSnapshot snapshot = after(node, first);
        assertThat(snapshot.specialization("doCached").instances()).isZero();
        assertThat(snapshot.active()).containsExactly("doUncached");
    }

    @Test
    void anInvalidatedReplacerNoLongerReplaces() {
        OwnAssumptionNode node = OwnAssumptionNode.create();
        assertThat(after(node, 0, 1).specialization("doZero").replacedBy()).containsExactly("doStable");
        node.key.invalidate();
        assertThat(NodeSnapshot.of(node).active()).isEmpty();
        assertThat(NodeSnapshot.of(node).specialization("doZero").isExcluded()).isFalse();
        assertThat(after(node, 0).active()).containsExactly("doZero");
    }

    @Test
    void aWeakValueIsUnwrappedAndInItsPlace() {
        assertThat(after(WeakNode.create(), first).specialization("doCached").cached(0))
                .containsExactly(entry("name", "first"), entry("cachedKey", first));
    }

    @Test
    void aCollectedWeakValueEndsItsEntry() {
        WeakNode node = WeakNode.create();
        Reference<Key> lost = executeWithGarbage(node);
        assertThat(after(node, second).specialization("doCached").instances()).isPositive();
        Garbage.assertCollected(lost);
        SpecializationState cached = NodeSnapshot.of(node).specialization("doCached");
        assertThat(cached.instances()).isOne();
        assertThat(cached.cachedValue("cachedKey", 0)).isSameAs(second);
    }

    @Test
    void aCollectionAloneIsNoChange() {
        WeakNode node = WeakNode.create();
        executeWithGarbage(node);
        NodeSnapshot before = NodeSnapshot.of(node);
        System.gc();
        assertThat(NodeSnapshot.of(node).changesSince(before)).hasToString("no change");
    }

    private static Reference<Key> executeWithGarbage(WitnessNode node) {
        Key key = new Key("garbage");
        node.execute(key);
        return new WeakReference<>(key);
    }
}
