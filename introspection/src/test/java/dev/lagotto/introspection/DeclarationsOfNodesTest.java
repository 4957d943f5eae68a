package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.oracle.truffle.api.dsl.Introspection;
import dev.lagotto.fixtures.Basics.FallbackNode;
import dev.lagotto.fixtures.Basics.InheritingNode;
import dev.lagotto.fixtures.Basics.InsertBeforeNode;
import dev.lagotto.fixtures.Basics.MarkedMegamorphicNode;
import dev.lagotto.fixtures.Basics.OnlyIntNode;
import dev.lagotto.fixtures.Basics.OverloadedNode;
import dev.lagotto.fixtures.Basics.StatelessNode;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.Oddities.ConstantGuardNode;
import dev.lagotto.fixtures.Oddities.SelfCallingNode;
import dev.lagotto.fixtures.Rewrites.TransitiveNode;
import dev.lagotto.fixtures.ThreeWordNode;
import org.junit.jupiter.api.Test;

/** Which specializations a snapshot lists, under which names. */
class DeclarationsOfNodesTest {
    @Test
    void anUnmarkedNodeIsReadLikeAMarkedOne() {
        NegateNode node = adopt(NegateNode.create());
        assertThat(Introspection.isIntrospectable(node)).isFalse();
        assertThat(NodeSnapshot.of(node).morphism()).isEqualTo(Morphism.UNINITIALIZED);
        node.execute(1);
        node.execute(1);
        NodeSnapshot warm = NodeSnapshot.of(node);
        node.execute(2);
        NodeSnapshot generic = NodeSnapshot.of(node);

        assertThat(warm.nodeClass()).isEqualTo(NegateNode.class);
        assertThat(warm.specialization("doInt").instances()).isOne();
        assertThat(warm.specialization("doInt").guards()).containsExactly("cachedValue == value");
        assertThat(warm.specialization("doInt").limit()).isEqualTo("1");
        assertThat(generic.specialization("doInt").instances()).isZero();
        assertThat(generic.specialization("doInt").replacedBy()).containsExactly("doGeneric");
        assertThat(generic.specialization("doGeneric").instances()).isOne();
    }

    @Test
    void aStatelessNodeSaysThatItCannotKnow() {
        NodeSnapshot fresh = after(StatelessNode.create());
        assertThat(fresh.isStateless()).isTrue();
        assertThat(fresh.active()).containsExactly("doAny");
        assertThat(fresh.morphism()).isEqualTo(Morphism.STATELESS);
    }

    @Test
    void aTypeCheckIsState() {
        assertThat(after(OnlyIntNode.create()).isStateless()).isFalse();
        assertThat(after(OnlyIntNode.create()).active()).isEmpty();
        assertThat(after(OnlyIntNode.create(), 1).active()).containsExactly("doInt");
    }

    @Test
    void theFallbackComesLastUnderItsOwnName() {
        NodeSnapshot snapshot = after(FallbackNode.create(), -1, "");
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name, SpecializationState::isFallback, SpecializationState::isActive)
                .containsExactly(
                        tuple("doPositive", false, false), tuple("doEmpty", false, true), tuple("doOther", true, true));
        assertThat(snapshot.morphism()).isEqualTo(Morphism.POLYMORPHIC);
    }

    @Test
    void overloadsAreNamedByAllTheirParameterTypes() {
        NodeSnapshot snapshot = after(OverloadedNode.create(), "a", 1L, 2L);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name, SpecializationState::instances)
                .containsExactly(
                        tuple("doIt(int)", 0),
                        tuple("doIt(String)", 1),
                        tuple("doIt(long, long)", 2),
                        tuple("doLong", 0));
        assertThat(snapshot.specialization("doIt(long,long)").name()).isEqualTo("doIt(long, long)");
    }

    @Test
    void inheritedSpecializationsComeFirst() {
        NodeSnapshot snapshot = after(InheritingNode.create(), "a", 0.5);
        assertThat(snapshot.nodeClass()).isEqualTo(InheritingNode.class);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name)
                .containsExactly("doInt", "doString", "doDouble");
        assertThat(snapshot.active()).containsExactly("doString", "doDouble");
    }

    @Test
    void insertBeforeChangesTheOrder() {
        NodeSnapshot snapshot = after(InsertBeforeNode.create(), 0);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name)
                .containsExactly("doZero", "doInt", "doString");
        assertThat(snapshot.active()).containsExactly("doZero");
    }

    @Test
    void everyBitOfThreeStateWordsIsItsOwnSpecialization() {
        for (int value = 0; value < 66; value++) {
            assertThat(after(ThreeWordNode.create(), value).active()).containsExactly("do" + value);
        }
    }

    @Test
    void aReplacerReachesAcrossStateWords() {
        NodeSnapshot snapshot = after(ThreeWordNode.create(), 0, 31, 32, 65, 100, 101, 102);
        assertThat(snapshot.active()).containsExactly("do31", "do32", "do65", "doLarge");
        assertThat(snapshot.specialization("do0").replacedBy()).containsExactly("doLarge");
    }

    @Test
    void aSpecializationMarkedMegamorphicMakesTheNodeSo() {
        assertThat(after(MarkedMegamorphicNode.create(), 1).morphism()).isEqualTo(Morphism.MONOMORPHIC);
        assertThat(after(MarkedMegamorphicNode.create(), 0.5).morphism()).isEqualTo(Morphism.MEGAMORPHIC);
        assertThat(after(TransitiveNode.create(), 0.5).morphism()).isEqualTo(Morphism.MONOMORPHIC);
    }

    @Test
    void aSpecializationThatCanNeverRunIsListed() {
        assertThat(after(ConstantGuardNode.create(), 1).specializations())
                .extracting(SpecializationState::toString)
                .containsExactly("doNever: inactive", "doInt: active", "doOther: inactive");
    }

    @Test
    void aCallFromAGuardOrAnInitializerActivatesNothing() {
        assertThat(after(SelfCallingNode.create(), 1).active()).containsExactly("doInt");
    }
}
