package dev.lagotto.assertj;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.doubling;
import static dev.lagotto.assertions.Nodes.negate;
import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.Nodes;
import dev.lagotto.introspection.NodeSnapshot;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

class FailureTextTest {
    private static final int MAX = Integer.MAX_VALUE;

    /** Compares the whole message: the two sentences, then the node with those lines marked. */
    private static AssertionError fails(
            Node node, Consumer<NodeAssert> check, String expected, String but, String... marked) {
        AssertionError error = assertThrows(AssertionError.class, () -> check.accept(assertThat(node)));
        String name = NodeSnapshot.of(node).nodeClass().getSimpleName();
        assertThat(error)
                .hasMessage("Expected " + name + " " + expected + "\nbut " + but + "\n\n"
                        + NodeSnapshot.of(node).describe(Set.of(marked)));
        assertThat(error.getStackTrace()[0].getClassName()).isEqualTo(FailureTextTest.class.getName());
        return error;
    }

    @Test
    void showsTheWholeNodeWithOneLineMarked() {
        assertThat(assertThrows(
                        AssertionError.class, () -> assertThat(negate(1, 2)).hasActive("doInt")))
                .hasMessage("""
                Expected NegateNode to have active: doInt
                but doInt was replaced by doGeneric

                  NegateNode (Nodes.java)
                  > doInt       replaced by doGeneric   guards: cachedValue == value; limit 1
                    doGeneric   active""");
    }

    @Test
    void activity() {
        fails(
                negate(1),
                a -> a.hasActive("doGeneric"),
                "to have active: doGeneric",
                "doGeneric is inactive\nand doInt is active",
                "doGeneric");
        fails(
                negate(),
                a -> a.hasActive("doInt"),
                "to have active: doInt",
                "doInt is inactive\nand nothing is active",
                "doInt");
        fails(
                negate(1),
                a -> a.doesNotHaveActive("doGeneric", "doInt"),
                "not to have active: doGeneric, doInt",
                "doInt is active",
                "doInt");
        fails(
                negate(1),
                a -> a.hasOnlyActive("doGeneric"),
                "to have only active: doGeneric",
                "doInt is active\nand doGeneric is inactive",
                "doInt",
                "doGeneric");
        fails(negate(1), a -> a.hasOnlyActive(), "to have nothing active", "doInt is active", "doInt");
        fails(
                negate(1),
                a -> a.doesNotHaveOnlyActive("doInt"),
                "not to have only active: doInt",
                "only doInt is active",
                "doInt");
    }

    @Test
    void exclusion() {
        fails(negate(1), a -> a.hasReplaced("doInt"), "to have replaced: doInt", "doInt is active", "doInt");
        fails(
                negate(1, 2),
                a -> a.doesNotHaveReplaced("doInt"),
                "not to have replaced: doInt",
                "doInt was replaced by doGeneric",
                "doInt");
        fails(
                doubling(1),
                a -> a.hasRewritten("doExact"),
                "to have rewritten: doExact",
                "doExact is active",
                "doExact");
        fails(
                doubling(1),
                a -> a.hasRewritten("doWide"),
                "to have rewritten: doWide",
                "doWide declares no rewriteOn",
                "doWide");
        fails(
                doubling(MAX),
                a -> a.doesNotHaveRewritten("doExact"),
                "not to have rewritten: doExact",
                "doExact was rewritten: it threw ArithmeticException",
                "doExact");
        fails(negate(), a -> a.hasExcluded("doInt"), "to have excluded: doInt", "doInt is inactive", "doInt");
        fails(
                negate(1, 2),
                a -> a.doesNotHaveExcluded("doInt"),
                "not to have excluded: doInt",
                "doInt was replaced by doGeneric",
                "doInt");
    }

    @Test
    void morphism() {
        fails(negate(1), a -> a.isUninitialized(), "to be uninitialized", "it is monomorphic on doInt", "doInt");
        fails(negate(), a -> a.isMonomorphicOn("doInt"), "to be monomorphic on doInt", "it is uninitialized", "doInt");
        fails(
                call(1, 2),
                a -> a.isMonomorphic(),
                "to be monomorphic",
                "it is polymorphic on doCached (2 instances)",
                "doCached");
        fails(
                call(1, 2, 3),
                a -> a.isNotMegamorphic(),
                "not to be megamorphic",
                "it is megamorphic on doGeneric",
                "doGeneric");
    }

    @Test
    void entries() {
        fails(
                call(1, 2),
                a -> a.hasInstances("doCached", 1),
                "to have 1 instance of doCached",
                "doCached has 2",
                "doCached");
        fails(
                negate(1, 2),
                a -> a.hasInstances("doInt", 2),
                "to have 2 instances of doInt",
                "doInt has none: it was replaced by doGeneric",
                "doInt");
        fails(
                call(1, 2),
                a -> a.doesNotHaveInstances("doCached", 2),
                "not to have 2 instances of doCached",
                "doCached has 2",
                "doCached");
        fails(
                call(1, 2),
                a -> a.hasCachedValue("doCached", "cachedValue", 3),
                "to have cached in doCached: cachedValue = 3",
                "doCached has cachedValue = 1, 2",
                "doCached");
        fails(
                call(),
                a -> a.hasCachedValue("doCached", "cachedValue", null),
                "to have cached in doCached: cachedValue = null",
                "doCached has no entry: it is inactive",
                "doCached");
        fails(
                call(1, 2),
                a -> a.doesNotHaveCachedValue("doCached", "cachedValue", 2),
                "not to have cached in doCached: cachedValue = 2",
                "doCached has cachedValue = 1, 2",
                "doCached");
        fails(
                call(1, 2),
                a -> a.hasCachedValues("doCached", "cachedValue", 2, 1),
                "to have cached in doCached: cachedValue = [2, 1]",
                "doCached has cachedValue = [1, 2]",
                "doCached");
        fails(
                call(1),
                a -> a.doesNotHaveCachedValues("doCached", "cachedValue", 1),
                "not to have cached in doCached: cachedValue = [1]",
                "doCached has cachedValue = [1]",
                "doCached");
        fails(
                call(1),
                a -> a.hasCachedNode("doCached", "kind", 1, kind -> {}),
                "to have the cached node doCached[1].kind",
                "doCached has only 1 entry",
                "doCached");
    }

    @Test
    void pointsOutAValueThatOnlyPrintsTheSame() {
        fails(
                call(7L),
                a -> a.hasCachedValue("doCached", "cachedValue", 7),
                "to have cached in doCached: cachedValue = 7",
                "doCached has cachedValue = 7\nand the cached 7 is a java.lang.Long, not a java.lang.Integer",
                "doCached");
    }

    @Test
    void steps() {
        Nodes.NegateNode warm = negate(1);
        fails(
                warm,
                a -> a.when(() -> warm.execute(1)).activates("doInt"),
                "to activate: doInt",
                "doInt was active before the step\nand nothing changed",
                "doInt");
        fails(warm, a -> a.when(() -> warm.execute(1)).changesState(), "to change", "nothing changed");
        fails(
                warm,
                a -> a.when(() -> warm.execute(1)).addsEntries("doInt", 1),
                "to add 1 entry to doInt",
                "doInt gained 0\nand nothing changed",
                "doInt");
        fails(
                warm,
                a -> a.when(() -> warm.execute(2)).changesNothing(),
                "not to change",
                "this changed: activated doGeneric; replaced doInt",
                "doInt",
                "doGeneric");
        Nodes.DoubleNode rewritten = doubling(MAX);
        fails(
                rewritten,
                a -> a.when(() -> rewritten.execute(MAX)).rewrites("doExact"),
                "to rewrite: doExact",
                "doExact was rewritten before the step\nand nothing changed",
                "doExact");
    }

    @Test
    void aStepReplacesOnlyWhatWasActiveBeforeIt() {
        Nodes.NegateNode node = negate();
        fails(
                node,
                a -> a.when(() -> List.of(1, 2).forEach(node::execute))
                        .hasReplaced("doInt")
                        .replaces("doInt"),
                "to replace: doInt",
                "doInt was not active before the step\nand this changed: activated doGeneric",
                "doInt");
    }

    @Test
    void eachNegatedStepCheckFails() {
        List<Consumer<NodeAssert>> checks =
                List.of(a -> a.doesNotActivate("doGeneric"), a -> a.doesNotReplace("doInt"));
        for (Consumer<NodeAssert> check : checks) {
            Nodes.NegateNode node = negate(1);
            NodeAssert stepped = assertThat(node).when(() -> node.execute(2));
            assertThat(assertThrows(AssertionError.class, () -> check.accept(stepped)))
                    .hasMessageStartingWith("Expected NegateNode not to ");
        }
        Nodes.DoubleNode node = doubling(1);
        NodeAssert stepped = assertThat(node).when(() -> node.execute(MAX));
        assertThat(assertThrows(AssertionError.class, () -> stepped.doesNotRewrite("doExact")))
                .hasMessageContaining("but doExact was rewritten");
    }

    @Test
    void aNestedFailureSaysWhereItsNodeIs() {
        AssertionError error = assertThrows(
                AssertionError.class,
                () -> assertThat(call(1))
                        .as("100%")
                        .hasCachedNode("doCached", "kind", kind -> kind.hasActive("doOther")));
        assertThat(error)
                .hasMessageStartingWith(
                        "[100%, doCached.kind of CallNode] Expected KindNode to have active: doOther\n");
        assertThat(error.getStackTrace()[0].getClassName()).isEqualTo(getClass().getName());
    }

    @Test
    void attachesBothValuesForADiff() {
        AssertionFailedError error = assertThrows(
                AssertionFailedError.class, () -> assertThat(negate(1)).hasOnlyActive("doGeneric"));
        assertThat(error.getActual().getValue()).isEqualTo("[doInt]");
        assertThat(error.getExpected().getValue()).isEqualTo("[doGeneric]");
    }

    @Test
    void aUsersTextIsNoFormatString() {
        fails(
                call("%n %s"),
                a -> a.hasCachedValue("doCached", "cachedValue", "%d"),
                "to have cached in doCached: cachedValue = \"%d\"",
                "doCached has cachedValue = \"%n %s\"",
                "doCached");
    }

    @Test
    void survivesAValueThatCannotPrint() {
        Object mute = new Object() {
            @Override
            public String toString() {
                throw new IllegalStateException();
            }
        };
        assertThat(assertThrows(
                        AssertionError.class,
                        () -> assertThat(call(mute)).hasCachedValue("doCached", "cachedValue", 1)))
                .hasMessageContaining("toString threw java.lang.IllegalStateException");
    }

    @Test
    void honoursAnOverridingMessage() {
        assertThat(assertThrows(
                        AssertionError.class,
                        () -> assertThat(negate())
                                .as("cold")
                                .withFailMessage("no %s", "luck")
                                .hasOnlyActive("doInt")))
                .hasMessage("[cold] no luck");
    }
}
