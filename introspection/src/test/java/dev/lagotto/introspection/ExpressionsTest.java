package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.dsl.AOTSupport;
import dev.lagotto.fixtures.Basics.AotNode;
import dev.lagotto.fixtures.Casts.PairNode;
import dev.lagotto.fixtures.Casts.WideningNode;
import dev.lagotto.fixtures.Expressions.AddNode;
import dev.lagotto.fixtures.Expressions.ArgumentNode;
import dev.lagotto.fixtures.Expressions.ThresholdNode;
import dev.lagotto.fixtures.FixtureRoot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Nodes with children, implicit casts and ahead-of-time preparation. */
class ExpressionsTest {
    @Test
    void typedExecuteMethodsShareOneState() {
        AddNode add = AddNode.ofArguments();
        CallTarget target = new FixtureRoot("add", add).getCallTarget();
        assertThat(List.of(target.call(1, 2), target.call(3, 4), add.executeWith("a", "b")))
                .containsExactly("doInts", "doInts", "doStrings");
        assertThat(NodeSnapshot.of(add).active()).containsExactly("doInts", "doStrings");

        assertThat(target.call(Integer.MAX_VALUE, 1)).isEqualTo("doDoubles");
        assertThat(NodeSnapshot.of(add).active()).containsExactly("doDoubles", "doStrings");
        assertThat(NodeSnapshot.of(add).specialization("doInts").isRewritten()).isTrue();
    }

    @Test
    void childrenAreNotCachedNodes() {
        AddNode outer = adopt(AddNode.create(AddNode.ofArguments(), new ArgumentNode(0)));
        assertThat(NodeSnapshot.of(outer).cachedNodes()).isEmpty();
        assertThat(TreeSnapshot.of(outer).nodes()).hasSize(2);
    }

    @Test
    void nodeFieldsAreNotState() {
        ThresholdNode node = ThresholdNode.create(1, 5);
        assertThat(NodeSnapshot.of(node).morphism()).isEqualTo(Morphism.UNINITIALIZED);
        node.execute(5);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doOutside");
    }

    @Test
    void implicitCastsNameTheSourceTypesSeen() {
        WideningNode node = WideningNode.create();
        assertThat(after(node, 1).specialization("doLong").implicitCasts())
                .isEqualTo(Map.of("value", List.of(int.class)));
        NodeSnapshot snapshot = after(node, 1L, -1L, 0.5);
        assertThat(snapshot.specialization("doLong").implicitCasts().get("value"))
                .containsExactlyInAnyOrder(int.class, long.class);
        assertThat(snapshot.specialization("doDouble").implicitCasts().get("value"))
                .containsExactlyInAnyOrder(long.class, double.class);
    }

    @Test
    void eachParameterHasItsOwnCasts() {
        PairNode node = PairNode.create();
        node.execute(1, 0.5);
        assertThat(NodeSnapshot.of(node).specialization("doDoubles").implicitCasts())
                .isEqualTo(Map.of("left", List.of(int.class), "right", List.of(double.class)));
    }

    @Test
    void stateThatWasPreparedAheadOfTimeIsResetByTheFirstExecution() {
        AotNode node = adopt(AotNode.create());
        AOTSupport.prepareForAOT(node.getRootNode());
        NodeSnapshot prepared = NodeSnapshot.of(node);
        assertThat(prepared.active()).containsExactly("doInt", "doString");

        NodeChanges changes = after(node, 0.5).changesSince(prepared);
        assertThat(changes.activated()).containsExactly("doDouble");
        assertThat(changes.deactivated()).containsExactly("doInt", "doString");
    }
}
