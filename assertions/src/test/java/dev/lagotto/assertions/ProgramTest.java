package dev.lagotto.assertions;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.hamcrest.NodeMatchers.*;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.CoreMatchers.anyOf;
import static org.hamcrest.CoreMatchers.not;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.access.PropertyGetNode.GenericPropertyGetNode;
import dev.lagotto.fixtures.FixtureRoot;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Checks on programs that run on stock GraalJS. */
class ProgramTest {
    private static final Source SCRIPT = Source.newBuilder("js", """
            function fib(n) {
              if (n < 2) return n;
              return fib(n - 1) + fib(n - 2);
            }
            function join(a, b) { return a + b; }
            function read(o) { return o.x; }
            function pick(a, b) {
              if (a > b) return a * b;
              return a - b;
            }
            """, "test.js").buildLiteral();

    private final Context context = Context.create("js");

    @BeforeEach
    void load() {
        TreeSnapshot.hold(context);
        context.eval(SCRIPT);
    }

    @AfterEach
    void close() {
        context.close();
    }

    private void call(String function, Object... arguments) {
        context.getBindings("js").getMember(function).execute(arguments);
    }

    private TreeSnapshot program() {
        return TreeSnapshot.of(context);
    }

    private static void fails(ThrowingCallable check, String... fragments) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContainingAll(fragments);
    }

    @Test
    void aWarmFunctionIsMonomorphicAndStaysSo() {
        call("fib", 10);
        TreeSnapshot plus = program().ofClass("JSAddNode").atLine(3);
        TreeSnapshot fib = program().inRoot("fib");
        assertThat(plus)
                .isMonomorphicOn("doInt")
                .isMonomorphic()
                .hasOnlyActive("doInt")
                .allSatisfy(node -> node.doesNotHaveRewritten("doInt"));
        assertThat(fib)
                .hasNoMegamorphicNodes()
                .hasNoPolymorphicNodes()
                .anySatisfy(node -> node.isMonomorphic())
                .noneSatisfy(node -> node.isPolymorphic())
                .when(() -> call("fib", 12))
                .changesNothing();
        MatcherAssert.assertThat(plus, everyNode(isMonomorphicOn("doInt")));
        MatcherAssert.assertThat(fib, hasNoMegamorphicNodes());
        MatcherAssert.assertThat(fib, noNode(anyOf(isPolymorphic(), isMegamorphic())));
        MatcherAssert.assertThat(fib, someNode(isMonomorphic()));
        MatcherAssert.assertThat(fib.retake(), isUnchangedSince(fib));
    }

    @Test
    void aFailureShowsTheGuestSourceAndTheFirstOffender() {
        call("fib", 3);
        call("join", 1, 2);
        call("join", "a", "b");
        TreeSnapshot additions = program().ofClass("JSAddNode");
        String offender = "  test.js:5 in join   a + b   JSAddNode: it is polymorphic on doInt, doString\n\n"
                + additions.atLine(5).nodes().get(0).describe(Set.of("doInt", "doString"));
        assertThatThrownBy(() -> assertThat(additions).isMonomorphicOn("doInt"))
                .hasMessage(
                        "Expected every selected DSL node to be monomorphic on doInt\nbut that is false of 1 of the 2 DSL nodes of class JSAddNode\n\n"
                                + offender);
        fails(
                () -> assertThat(additions).hasNoPolymorphicNodes(),
                "Expected no selected DSL node to be polymorphic or megamorphic\nbut 1 node is",
                offender);
        fails(
                () -> assertThat(additions).noneSatisfy(node -> node.isPolymorphic()),
                "but that is true of 1 of the 2",
                offender);
        fails(
                () -> assertThat(additions).allSatisfy(node -> node.isMonomorphic()),
                "a + b   JSAddNode: expected to be monomorphic, but it is polymorphic");
        fails(
                () -> assertThat(additions).anySatisfy(node -> node.isMegamorphic()),
                "Expected some selected DSL node to pass the given assertions\nbut that is false of 2 of the 2");
        fails(() -> MatcherAssert.assertThat(additions, everyNode(isMonomorphicOn("doInt"))), offender);
        fails(() -> MatcherAssert.assertThat(additions, noNode(isPolymorphic())), offender);
    }

    @Test
    void aSecondRunThatChangesANodeIsShown() {
        call("join", 1, 2);
        TreeSnapshot warm = program().inRoot("join");
        fails(() -> assertThat(warm).when(() -> call("join", 3, 4)).changesState(), "stayed as they were");
        fails(
                () -> assertThat(warm)
                        .when(() -> call("join", Integer.MAX_VALUE, 2))
                        .changesNothing(),
                "Expected the selected DSL nodes not to change",
                "test.js:5 in join   a + b   JSAddNode: activated doIntOverflow");
        fails(
                () -> MatcherAssert.assertThat(warm.retake(), isUnchangedSince(warm)),
                "JSAddNode: activated doIntOverflow");
    }

    @Test
    void aHandWrittenCacheCountsOnlyIfItsClassIsNamed() {
        context.eval("js", "for (let i = 0; i < 20; i++) read({['k' + i]: 0, x: i})");
        TreeSnapshot read = program().inRoot("read");
        assertThat(read).hasNoMegamorphicNodes();
        fails(
                () -> assertThat(read).hasNoMegamorphicNodes(GenericPropertyGetNode.class),
                "Expected no selected DSL node or GenericPropertyGetNode to be megamorphic",
                "test.js:6 in read   o.x   GenericPropertyGetNode");
        assertThatThrownBy(() -> assertThat(read).hasNoMegamorphicNodes(String.class))
                .isInstanceOf(MisuseException.class);
    }

    @Test
    void aSelectionWithoutStateFailsEvenUnderNot() {
        call("pick", 1, 2);
        TreeSnapshot none = program().inRoot("fbi");
        TreeSnapshot untaken = program().ofClass("JSMultiplyNode").atLine(8);
        assertThat(untaken).isUninitialized();
        MatcherAssert.assertThat(untaken, everyNode(isUninitialized()));
        fails(
                () -> assertThat(none).isUninitialized(),
                "but there are no DSL nodes in root fbi, so nothing was checked");
        for (TreeSnapshot tree : List.of(none, untaken)) {
            fails(() -> assertThat(tree).hasNoMegamorphicNodes(), "nothing was checked");
            fails(() -> assertThat(tree).allSatisfy(node -> {}), "nothing was checked");
            fails(() -> assertThat(tree).when(() -> {}).changesNothing(), "nothing was checked");
            fails(() -> MatcherAssert.assertThat(tree, noNode(isMegamorphic())), "nothing was checked");
            fails(() -> MatcherAssert.assertThat(tree, not(someNode(isMegamorphic()))), "nothing was checked");
            fails(() -> MatcherAssert.assertThat(tree, not(hasNoMegamorphicNodes())), "nothing was checked");
        }
    }

    @Test
    void aNameThatASelectedClassLacksIsMisuse() {
        call("fib", 3);
        assertThatThrownBy(() -> assertThat(program().inRoot("fib")).isMonomorphicOn("doIntOverflow"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("TreeSnapshot.ofClass");
    }

    @Test
    void statelessNodesAreSkipped() {
        Node echo = Nodes.echo();
        fails(() -> assertThat(TreeSnapshot.of(echo)).hasNoMegamorphicNodes(), "0 uninitialized, 1 stateless");
        assertThat(TreeSnapshot.of(new FixtureRoot("main", new HandWrittenNode(echo, Nodes.negate(1)))))
                .isMonomorphicOn("doInt");
    }

    @Test
    void aDeepOffenderMakesAShortMessage() {
        Node node = Nodes.negate(1, 2);
        for (int depth = 0; depth < 1000; depth++) {
            node = new HandWrittenNode(node);
        }
        TreeSnapshot tree = TreeSnapshot.of(node);
        assertThatThrownBy(() -> assertThat(tree).hasNoMegamorphicNodes())
                .message()
                .contains("NegateNode at ...")
                .hasSizeLessThan(600);
    }

    @Test
    void thousandsOfOffendersMakeAShortMessage() {
        Node[] nodes = Stream.generate(() -> Nodes.negate(1, 2)).limit(5000).toArray(Node[]::new);
        TreeSnapshot tree = TreeSnapshot.of(new FixtureRoot("main", new HandWrittenNode(nodes)));
        List<ThrowingCallable> checks = List.of(
                () -> assertThat(tree).hasNoMegamorphicNodes(),
                () -> assertThat(tree).isMonomorphic());
        for (ThrowingCallable check : checks) {
            assertThatThrownBy(check)
                    .message()
                    .contains("5,000", "it is megamorphic on doGeneric", "... and 4,990 more")
                    .hasLineCount(18);
        }
    }
}
