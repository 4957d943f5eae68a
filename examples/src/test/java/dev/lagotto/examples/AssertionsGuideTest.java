package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.assertj.NodeSoftAssertions.assertNodesSoftly;
import static dev.lagotto.hamcrest.NodeMatchers.*;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;

import com.oracle.truffle.js.nodes.access.PropertyGetNode.GenericPropertyGetNode;
import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.introspection.HeldProgram;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.junit.ContextUnderTest;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import dev.lagotto.recorder.Recording;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** The snippets of docs/assertions.md. */
@SpecializationTest
class AssertionsGuideTest {
    private static final Source FIB = Source.newBuilder("js", """
            function fib(n) {
              if (n < 2) return n;
              return fib(n - 1) + fib(n - 2);
            }
            """, "fib.js").buildLiteral();

    @Test
    void state(@NodeUnderTest NegateNode node) {
        node.execute(1);
        assertThat(node).isMonomorphicOn("doInt").hasCachedValue("doInt", "cachedValue", 1);
        node.execute(2);
        assertThat(node).hasOnlyActive("doGeneric").hasReplaced("doInt");

        assertThat(node, allOf(hasOnlyActive("doGeneric"), hasInstances("doInt", 0)));

        assertNodesSoftly(softly -> softly.assertThat(node).isMegamorphic().hasExcluded("doInt"));
    }

    @Test
    void steps(@NodeUnderTest NegateNode node) {
        assertThat(node).when(() -> node.execute(1)).activates("doInt");
        assertThat(node).when(() -> node.execute(1)).changesNothing();
        assertThat(node).when(() -> node.execute(2)).activates("doGeneric").replaces("doInt");
    }

    @Test
    void cachedNodes(@NodeUnderTest AddNode add) {
        add.execute("n = ", 1);
        assertThat(add).hasCachedNode("doString", "rightText", text -> text.hasOnlyActive("doNumber"));
        assertThat(add, hasCachedNode("doString", "leftText", hasOnlyActive("doString")));
    }

    @Test
    @SuppressWarnings("try")
    void aContextOfItsOwn() {
        try (Context context = Context.create("js");
                HeldProgram held = TreeSnapshot.hold(context)) {
            context.eval(FIB);
            context.eval("js", "fib(10)");
            assertThat(TreeSnapshot.of(context)).hasNoMegamorphicNodes();
        }
    }

    @Test
    void programs(@ContextUnderTest Context context) {
        context.eval(FIB);
        Value fib = context.getBindings("js").getMember("fib");
        fib.execute(10);

        TreeSnapshot program = TreeSnapshot.of(context);
        assertThat(program.ofClass("JSAddNode").atLine(3)).isMonomorphicOn("doInt");
        assertThat(program.inRoot("fib")).hasNoMegamorphicNodes(GenericPropertyGetNode.class);
        assertThat(program.inRoot("fib")).when(() -> fib.execute(12)).changesNothing();

        fib.execute(3.5);
        TreeSnapshot plus = program.retake().ofClass("JSAddNode").inRoot("fib");
        assertThatThrownBy(() -> assertThat(plus).isMonomorphicOn("doInt")).hasMessageStartingWith("""
                Expected every selected DSL node to be monomorphic on doInt
                but that is false of the one DSL node of class JSAddNode in root fib

                  fib.js:3 in fib   fib(n - 1) + fib(n - 2)   JSAddNode: it is polymorphic on doInt, doDouble
                """);
    }

    @Test
    void recordings(@NodeUnderTest AddNode add) {
        try (Recording recording = Recording.start()) {
            add.execute(1, 2);
            add.execute(Integer.MAX_VALUE, 1);
            assertThat(add).hasReplacedAfterRunning("doInt");

            recording.reset(); // The warm-up is over.
            add.execute(3, 4);
            assertThat(recording).hasExecutions(AddNode.class, "doLong", 1).neverRan(AddNode.class, "doInt");
            assertThat(recording).ranNothingUncached().respecializedNothing();
        }
    }

    @Test
    @SpecializationTest(record = true)
    void history(@NodeUnderTest AddNode add) {
        add.execute(1, 2);
        add.execute(Integer.MAX_VALUE, 1);

        assertThatThrownBy(() -> assertThat(add).hasActive("doInt")).hasMessageContaining("""
                  History:
                    doInt activated for <int int>
                    doInt rewritten by ArithmeticException for <int int>
                """);
    }
}
