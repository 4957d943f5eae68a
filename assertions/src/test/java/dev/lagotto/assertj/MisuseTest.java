package dev.lagotto.assertj;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.doubling;
import static dev.lagotto.assertions.Nodes.echo;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.Nodes;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MisuseTest {
    private static void refused(ThrowingCallable check, String... fragments) {
        assertThatThrownBy(check).isInstanceOf(MisuseException.class).hasMessageContainingAll(fragments);
    }

    @Test
    void aMisspeltNameWhereverItStands() {
        refused(
                () -> assertThat(negate()).doesNotHaveActive("doIntt"),
                "no doIntt in NegateNode",
                "did you mean doInt?");
        refused(() -> assertThat(negate()).hasActive("doGeneric", "doIntt"), "did you mean doInt?");
        refused(() -> assertThat(negate()).doesNotHaveOnlyActive("doIntt"), "did you mean doInt?");
        refused(() -> assertThat(negate()).isNotMonomorphicOn("doIntt"), "did you mean doInt?");
        refused(() -> assertThat(negate()).when(() -> {}).doesNotActivate("doIntt"), "did you mean doInt?");
        refused(() -> assertThat(negate()).when(() -> {}).addsEntries("doIntt", 0), "did you mean doInt?");
    }

    @Test
    void aMisspeltParameterOfAnInactiveSpecialization() {
        refused(
                () -> assertThat(call()).doesNotHaveCachedValue("doCached", "cachedValu", 1),
                "did you mean cachedValue?");
        refused(() -> assertThat(call()).hasCachedNode("doCached", "kin", kind -> {}), "did you mean kind?");
    }

    @Test
    void anAmbiguousName() {
        refused(() -> assertThat(doubling()).doesNotHaveActive("doText"), "doText(String)", "doText(char)");
    }

    @Test
    void aValueThatIsNoNode() {
        refused(() -> assertThat(call(1)).hasCachedNode("doCached", "cachedValue", value -> {}), "cachedValue");
    }

    @Test
    void nothingToLookFor() {
        refused(() -> assertThat(negate()).hasActive(), "name at least one");
        refused(() -> assertThat(negate()).doesNotHaveInstances("doInt", -1), "is -1");
        refused(() -> assertThat(negate()).changesNothing(), "put when(() -> ...) before");
    }

    @Test
    void nulls() {
        refused(() -> assertThat((Node) null).isNotMegamorphic(), "null");
        refused(() -> assertThat((NodeSnapshot) null).isNotMegamorphic(), "null");
        refused(() -> assertThat((InlinedNode<?>) null).isNotMegamorphic(), "null");
        refused(() -> assertThat((TreeSnapshot) null).hasNoMegamorphicNodes(), "null");
        refused(() -> assertThat(null, negate()).isNotMegamorphic(), "inline target is null");
        refused(() -> assertThat(negate()).doesNotHaveActive((String) null), "name is null");
        refused(() -> assertThat(negate()).when(null), "step is null");
    }

    @Test
    void nodesThatHaveNoStateToRead() {
        refused(() -> assertThat(new HandWrittenNode()).isNotMegamorphic(), "HandWrittenNode");
        refused(() -> assertThat(Nodes.uncached()).isNotMegamorphic(), "uncached");
        refused(
                () -> assertThat(InlinedNode.create(Nodes.KindNode.class).node())
                        .isNotMegamorphic(),
                "is inlined");
    }

    @Test
    void aNodeThatWasReplacedInItsTree() {
        Node old = negate();
        old.replace(negate());
        refused(() -> assertThat(old).isUninitialized(), "replaced");
    }

    @Test
    void aStatelessNode() {
        List<Consumer<NodeAssert>> checks = List.of(
                a -> a.hasActive("doAny"),
                a -> a.doesNotHaveOnlyActive(),
                a -> a.hasInstances("doAny", 1),
                a -> a.isNotMegamorphic(),
                a -> a.when(() -> {}).changesNothing(),
                a -> a.when(() -> {}).doesNotActivate("doAny"));
        for (Consumer<NodeAssert> check : checks) {
            refused(() -> check.accept(assertThat(echo())), "EchoNode keeps no state", "Recording");
        }
    }
}
