package dev.lagotto.assertions;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.hamcrest.NodeMatchers.isMegamorphic;
import static dev.lagotto.hamcrest.NodeMatchers.isUnchangedSince;
import static dev.lagotto.hamcrest.NodeMatchers.noNode;
import static dev.lagotto.hamcrest.NodeMatchers.someNode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.not;

import dev.lagotto.introspection.HeldProgram;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** No check concludes that something is absent from a program of which a part was collected. */
@SuppressWarnings("try")
class WholeProgramTest {
    private static final String MEGAMORPHIC = "var r; for (const p of 'abcdefghi'.split('')) r = ({a: 1})[p] + p;";

    private final Context context = Context.create("js");

    @AfterEach
    void close() {
        context.close();
    }

    private void runAndCollect(String script) {
        context.eval(Source.newBuilder("js", script, "gone.js").cached(false).buildLiteral());
        System.gc();
    }

    private static List<ThrowingCallable> absences(TreeSnapshot tree) {
        return List.of(
                () -> assertThat(tree).hasNoMegamorphicNodes(),
                () -> assertThat(tree).hasNoPolymorphicNodes(),
                () -> assertThat(tree).noneSatisfy(node -> node.isMegamorphic()),
                () -> assertThat(tree).allSatisfy(node -> node.isNotMegamorphic()),
                () -> MatcherAssert.assertThat(tree, noNode(isMegamorphic())),
                () -> MatcherAssert.assertThat(tree, not(someNode(isMegamorphic()))));
    }

    private List<TreeSnapshot> selectionsAfterAnInnocentScript() {
        context.eval("js", "var one = 1; one + one");
        TreeSnapshot all = TreeSnapshot.of(context);
        return List.of(all.inRoot(":program"), all.atLine(1));
    }

    @Test
    void anUnheldProgramThatLostAScriptProvesNoAbsence() {
        runAndCollect(MEGAMORPHIC);
        for (TreeSnapshot tree : selectionsAfterAnInnocentScript()) {
            for (ThrowingCallable absence : absences(tree)) {
                assertThatThrownBy(absence)
                        .isInstanceOf(MisuseException.class)
                        .hasMessageContaining("TreeSnapshot.hold(context)");
            }
            assertThat(tree).anySatisfy(node -> node.isMonomorphic());
        }
    }

    @Test
    void aHeldProgramShowsTheScript() {
        try (HeldProgram held = TreeSnapshot.hold(context)) {
            runAndCollect(MEGAMORPHIC);
            for (TreeSnapshot tree : selectionsAfterAnInnocentScript()) {
                absences(tree).forEach(absence -> assertThatThrownBy(absence).isInstanceOf(AssertionError.class));
            }
        }
    }

    @Test
    void aScriptThatAStepRanIsAChangeEvenAfterACollection() {
        context.eval("js", "var one = 1; one + one");
        TreeSnapshot additions = TreeSnapshot.of(context).ofClass("JSAddNode");
        assertThatThrownBy(() -> assertThat(additions)
                        .when(() -> runAndCollect("one + one + one"))
                        .changesNothing())
                .hasMessageContaining("2 came");
        assertThatThrownBy(() -> MatcherAssert.assertThat(additions.retake(), isUnchangedSince(additions)))
                .hasMessageContaining("2 came");
    }

    @Test
    void aHandWrittenCacheThatGrowsIsAChange() {
        Value read = context.eval("js", "(function read(o) { return o.x + 1 })");
        Value objects = context.eval("js", "[{x: 1}, {x: 2}, {y: 0, x: 3}]");
        read.execute(objects.getArrayElement(0));
        read.execute(objects.getArrayElement(1));
        assertThat(TreeSnapshot.of(context).inRoot("read"))
                .when(() -> read.execute(objects.getArrayElement(0)))
                .changesNothing();
        assertThatThrownBy(() -> assertThat(TreeSnapshot.of(context).inRoot("read"))
                        .when(() -> read.execute(objects.getArrayElement(2)))
                        .changesNothing())
                .hasMessageContainingAll("hand-written node", "o.x");
    }
}
