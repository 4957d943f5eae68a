package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.fixtures.InheritedExports.Derived;
import dev.lagotto.fixtures.InheritedExports.Forwarding;
import dev.lagotto.fixtures.Libraries.DispatchedNode;
import dev.lagotto.fixtures.Libraries.GuardedLibraryNode;
import dev.lagotto.fixtures.Libraries.LibraryNode;
import dev.lagotto.fixtures.Libraries.NoMembers;
import dev.lagotto.fixtures.Libraries.Receiver;
import dev.lagotto.fixtures.Libraries.ReplacedLibraryNode;
import dev.lagotto.fixtures.Oddities.LibraryAndNodeNode;
import dev.lagotto.fixtures.Oddities.RewritingLibraryNode;
import dev.lagotto.fixtures.WitnessNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibrariesTest {
    @Test
    void eachCachedLibraryIsAnInstance() {
        NodeSnapshot snapshot = after(adopt(LibraryNode.create()), 1, "a");
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name, SpecializationState::instances)
                .containsExactly(tuple("doAny", 2));
        assertThat(snapshot.specialization("doAny").runsUncachedLibrary()).isFalse();
        assertThat(snapshot.morphism()).isEqualTo(Morphism.POLYMORPHIC);
    }

    @Test
    void pastTheLimitTheSameSpecializationRunsUncached() {
        NodeSnapshot snapshot = after(adopt(LibraryNode.create()), 1, "a", 0.5);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name, SpecializationState::instances)
                .containsExactly(tuple("doAny", 1));
        assertThat(snapshot.specialization("doAny").runsUncachedLibrary()).isTrue();
        assertThat(snapshot.specialization("doAny").isExcluded()).isFalse();
        assertThat(snapshot.morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void aLibraryWhoseGuardFailedIsNoInstance() {
        NodeSnapshot snapshot = after(adopt(GuardedLibraryNode.create()), "a", 1);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::instances)
                .containsExactly(1, 1);
    }

    @Test
    void aReplacerTakesThePlaceOfTheUncachedCase() {
        NodeSnapshot snapshot = after(adopt(ReplacedLibraryNode.create()), 1, 0.5);
        assertThat(snapshot.active()).containsExactly("doGeneric");
        assertThat(snapshot.morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void aDispatchedLibraryIsOneInstanceUntilItRunsUncached() {
        DispatchedNode node = adopt(DispatchedNode.create());
        NodeSnapshot cached = after(node, 1, "a");
        assertThat(cached.specialization("doAny").instances()).isOne();
        assertThat(cached.specialization("doAny").runsUncachedLibrary()).isFalse();

        NodeSnapshot uncached = after(node, 0.5, true);
        assertThat(uncached.specialization("doAny").runsUncachedLibrary()).isTrue();
        assertThat(uncached.morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void anExportedClassReadsLikeANode() throws InteropException {
        Receiver receiver = new Receiver();
        InteropLibrary library = adopt(InteropLibrary.getFactory().create(receiver));
        library.readMember(receiver, "a");
        library.readMember(receiver, "b");
        NodeSnapshot snapshot = NodeSnapshot.of(library);
        assertThat(snapshot.nodeClass()).isEqualTo(Receiver.class);
        assertThat(snapshot.specialization("ReadMember.doCached").cached(1))
                .containsExactly(entry("cachedMember", "b"));

        assertThat(library.readMember(receiver, "c")).isEqualTo("ReadMember.doGeneric");
        assertThat(NodeSnapshot.of(library)
                        .specialization("ReadMember.doCached")
                        .replacedBy())
                .containsExactly("ReadMember.doGeneric");
        assertThat(NodeSnapshot.of(library).morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void exportedMethodsCacheAndInlineNodes() throws InteropException {
        Receiver receiver = new Receiver();
        InteropLibrary library = adopt(InteropLibrary.getFactory().create(receiver));
        assertThat(NodeSnapshot.of(library).specialization("toDisplayString").isActive())
                .isFalse();
        library.toDisplayString(receiver, true);
        library.execute(receiver, 1);
        NodeSnapshot snapshot = NodeSnapshot.of(library);
        assertThat(snapshot.cachedNode("toDisplayString", "kind").active()).containsExactly("doOther");
        assertThat(snapshot.cachedNode("execute", "kind").active()).containsExactly("doInt");
    }

    @Test
    void aFreshLibraryClaimsNoMessageHasRun() {
        NodeSnapshot snapshot =
                NodeSnapshot.of(adopt(InteropLibrary.getFactory().create(new Receiver())));
        assertThat(snapshot.morphism()).isEqualTo(Morphism.UNINITIALIZED);
        assertThat(snapshot.active()).isEmpty();
    }

    @Test
    void exportsWithoutStateAreStateless() {
        assertThat(NodeSnapshot.of(adopt(InteropLibrary.getFactory().create(new NoMembers())))
                        .isStateless())
                .isTrue();
    }

    @Test
    void aTreeReachesExportsThroughCachedAndDispatchedLibraries() {
        WitnessNode cached = LibraryNode.create();
        WitnessNode dispatched = DispatchedNode.create();
        Node parent = adopt(new HandWrittenNode(cached, dispatched));
        cached.execute(new Receiver());
        dispatched.execute(new Receiver());
        assertThat(TreeSnapshot.of(parent).ofClass(Receiver.class).nodes()).hasSize(2);
    }

    @Test
    void aRewriteEndsTheCachedAndTheUncachedCase() {
        for (Object first : List.of(1, 0.5)) {
            NodeSnapshot snapshot = after(adopt(RewritingLibraryNode.create()), first, 2, Integer.MAX_VALUE);
            assertThat(snapshot.active()).containsExactly("doGeneric");
            assertThat(snapshot.specialization("doExact").isRewritten()).isTrue();
        }
    }

    @Test
    void aNodeBesideAnUncachedLibraryStillHasState() {
        NodeSnapshot snapshot = after(adopt(LibraryAndNodeNode.create()), 1, "a", 0.5);
        assertThat(snapshot.specialization("doAny").runsUncachedLibrary()).isTrue();
        assertThat(snapshot.cachedNode("doAny", "kind").active()).containsExactly("doDouble", "doString");
    }

    @Test
    void inheritedAndOverridingMessagesAreReadTogether() throws InteropException {
        Derived receiver = new Derived();
        InteropLibrary library = adopt(InteropLibrary.getFactory().create(receiver));
        library.execute(receiver, 0.5);
        assertThat(library.toDisplayString(receiver, false)).isEqualTo("ToDisplayString.doQuiet");
        NodeSnapshot snapshot = NodeSnapshot.of(library);
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::toString)
                .containsExactlyInAnyOrder(
                        "execute: active", "ToDisplayString.doLoud: inactive", "ToDisplayString.doQuiet: active");
        assertThat(snapshot.cachedNode("execute", "kind").active()).containsExactly("doDouble");
    }

    @Test
    void aTreeFollowsAnExportToItsDelegate() throws InteropException {
        Forwarding receiver = new Forwarding(new Derived());
        InteropLibrary library = adopt(InteropLibrary.getFactory().create(receiver));
        library.toDisplayString(receiver, true);
        library.execute(receiver, "a");
        assertThat(NodeSnapshot.of(library).nodeClass()).isEqualTo(Forwarding.class);
        assertThat(TreeSnapshot.of(library).ofClass(KindNode.class).nodes())
                .extracting(NodeSnapshot::active)
                .containsExactlyInAnyOrder(List.of("doInt"), List.of("doString"));
    }

    @Test
    void aChangeBehindADelegateIsAChange() throws InteropException {
        Forwarding receiver = new Forwarding(new Derived());
        InteropLibrary library = adopt(InteropLibrary.getFactory().create(receiver));
        TreeSnapshot before = TreeSnapshot.of(library);
        library.execute(receiver, "a");
        assertThat(before.retake().changesSince(before).changed())
                .extracting(NodeChanges::activated)
                .containsExactly(List.of("execute"));
    }
}
