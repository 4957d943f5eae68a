package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Basics.CachingFallbackNode;
import dev.lagotto.fixtures.Caches.BoundNode;
import dev.lagotto.fixtures.Caches.EnumNode;
import dev.lagotto.fixtures.Caches.GuardBitNode;
import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Caches.KeptCacheNode;
import dev.lagotto.fixtures.Caches.NestingNode;
import dev.lagotto.fixtures.Caches.NodeArrayNode;
import dev.lagotto.fixtures.Caches.OwnFieldNode;
import dev.lagotto.fixtures.Caches.PrimitiveNode;
import dev.lagotto.fixtures.Caches.SharedGuardNode;
import dev.lagotto.fixtures.Caches.SharedNode;
import dev.lagotto.fixtures.Caches.Sign;
import dev.lagotto.fixtures.Caches.SingleEntryNode;
import dev.lagotto.fixtures.Caches.UnrolledNode;
import dev.lagotto.introspection.oracle.Dump;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachesTest {
    @Test
    void entryZeroIsTheOldest() {
        NodeSnapshot snapshot = after(InlineCacheNode.create(), 7, 8, 7, 9);
        assertThat(entriesOf(snapshot, "doCached"))
                .containsExactly(Map.of("cachedValue", 7), Map.of("cachedValue", 8), Map.of("cachedValue", 9));
        assertThat(snapshot.morphism()).isEqualTo(Morphism.POLYMORPHIC);
    }

    @Test
    void theReplacerOfAnInlineCacheIsTheGenericCase() {
        NodeSnapshot snapshot = after(InlineCacheNode.create(), 1, 2, 3, 4);
        assertThat(snapshot.specialization("doCached").isInlineCache()).isTrue();
        assertThat(snapshot.specialization("doCached").instances()).isZero();
        assertThat(snapshot.morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void aFullCacheThatNothingReplacesStays() {
        NodeSnapshot snapshot = after(KeptCacheNode.create(), 1, 2, 3);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::instances)
                .containsExactly(2, 1);
        assertThat(snapshot.morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void aLimitOfOneIsAnInlineCacheToo() {
        assertThat(entriesOf(after(SingleEntryNode.create(), "a"), "doCached"))
                .containsExactly(Map.of("cachedValue", "a"));
        assertThat(after(SingleEntryNode.create(), "a", "b").morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void soIsAGuardOnASharedValue() {
        assertThat(entriesOf(after(SharedGuardNode.create(), 5), "doPositive"))
                .containsExactly(Map.of("cachedValue", 5));
        assertThat(after(SharedGuardNode.create(), 5, 6).morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void aCachedValueThatNoGuardBindsIsNoInlineCache() {
        NodeSnapshot snapshot = after(OwnFieldNode.create(), "a", "b", 3, 4);
        assertThat(entriesOf(snapshot, "doString")).containsExactly(Map.of("first", "a"));
        assertThat(entriesOf(snapshot, "doNonZero")).containsExactly(Map.of("first", 3));
        assertThat(snapshot.specializations()).noneMatch(SpecializationState::isInlineCache);
        assertThat(after(OwnFieldNode.create(), "a", 0.5).morphism()).isEqualTo(Morphism.MONOMORPHIC);
    }

    @Test
    void anUnrolledCacheIsOneSpecialization() {
        NodeSnapshot snapshot = after(UnrolledNode.create(), 5, 6, 7, 8);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name)
                .containsExactly("doCached", "doGeneric");
        assertThat(entriesOf(snapshot, "doCached"))
                .extracting(entry -> entry.get("cachedValue"))
                .containsExactly(5, 6, 7, 8);
    }

    @Test
    void boundParametersAreNotCached() {
        NodeSnapshot snapshot = after(BoundNode.create(), -4, 9, 10);
        assertThat(snapshot.specialization("doCached").cachedParameters()).containsExactly("cachedSign", "first");
        assertThat(snapshot.specialization("doCached").isInlineCache()).isTrue();
        assertThat(entriesOf(snapshot, "doCached"))
                .containsExactly(
                        Map.of("cachedSign", Sign.NEGATIVE, "first", -4),
                        Map.of("cachedSign", Sign.POSITIVE, "first", 9));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1})
    void enumsComeOutOfStateBits(int value) {
        Sign sign = Sign.of(value);
        NodeSnapshot snapshot = after(EnumNode.create(), value, sign);
        assertThat(entriesOf(snapshot, "doInt")).containsExactly(Map.of("firstSign", sign));
        assertThat(entriesOf(snapshot, "doSign")).containsExactly(Map.of("cachedSign", sign));
    }

    @Test
    void primitivesKeepTheirTypeAndMayBeZero() {
        assertThat(after(PrimitiveNode.create(), 0, 0L, -0.0, false, 1, 1L, 1.0, true)
                        .specializations())
                .extracting(state -> state.cachedValue("first", 0))
                .containsExactly(0, 0L, -0.0, false);
    }

    @Test
    void aSharedNodeIsOneNode() {
        NodeSnapshot snapshot = after(adopt(SharedNode.create()), 1, "a");
        assertThat(snapshot.cachedNode("doInt", "kind").node())
                .isSameAs(snapshot.cachedNode("doString", "kind").node());
        assertThat(snapshot.cachedNodes())
                .singleElement()
                .extracting(NodeSnapshot::active)
                .isEqualTo(List.of("doInt", "doString"));
        assertThat(snapshot.specialization("doString").cachedValue("answer", 0)).isEqualTo(42);
    }

    @Test
    void eachEntryHasItsOwnNode() {
        NodeSnapshot snapshot = after(adopt(NestingNode.create()), "a", 0.5);
        assertThat(snapshot.cachedNode("doCached", "kind").active()).containsExactly("doString");
        assertThat(snapshot.cachedNode("doCached", "kind", 1).active()).containsExactly("doDouble");
    }

    @Test
    void nodesInACachedArrayAreCachedNodes() {
        assertThat(after(adopt(NodeArrayNode.create()), 1).cachedNodes())
                .extracting(NodeSnapshot::active)
                .containsExactly(List.of("doInt"), List.of());
    }

    @Test
    void aFallbackCachesLikeAnySpecialization() {
        NodeSnapshot snapshot = after(adopt(CachingFallbackNode.create()), "a", 0.5);
        assertThat(snapshot.specialization("doOther").cachedValue("first", 0)).isEqualTo("a");
        assertThat(snapshot.cachedNode("doOther", "kind").active()).containsExactly("doDouble", "doString");
    }

    @Test
    void anEntryMadeOnlyToEvaluateAGuardIsNoInstance() {
        GuardBitNode node = adopt(GuardBitNode.create());
        assertThat(after(node, "a", "b").active()).containsExactly("doOther");
        assertThat(after(node, 1).active()).containsExactly("doInt", "doOther");
        assertThat(NodeSnapshot.of(node).cachedNode("doInt", "kind").active()).containsExactly("doInt");
    }

    @Test
    void aSnapshotDoesNotFollowItsNode() {
        NestingNode node = adopt(NestingNode.create());
        NodeSnapshot early = after(node, "a");
        after(node, 1, 0.5, true);
        assertThat(Dump.of(early)).isEqualTo(Dump.of(after(adopt(NestingNode.create()), "a")));
    }

    private static List<Map<String, Object>> entriesOf(NodeSnapshot snapshot, String name) {
        SpecializationState state = snapshot.specialization(name);
        return IntStream.range(0, state.instances()).mapToObj(state::cached).toList();
    }
}
