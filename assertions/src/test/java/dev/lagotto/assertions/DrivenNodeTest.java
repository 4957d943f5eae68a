package dev.lagotto.assertions;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.assertj.NodeSoftAssertions.assertNodesSoftly;
import static dev.lagotto.hamcrest.NodeMatchers.isMonomorphicOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.NodeField;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.lagotto.fixtures.Expressions.AddNode;
import dev.lagotto.fixtures.Expressions.ExpressionNode;
import dev.lagotto.introspection.MisuseException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"truffle", "unused"})
class DrivenNodeTest {
    @NodeChild("value")
    @NodeField(name = "slot", type = int.class)
    abstract static class WriteLocalNode extends ExpressionNode {
        abstract int getSlot();

        @Specialization
        Object doInt(VirtualFrame frame, int value) {
            frame.setInt(getSlot(), value);
            return value;
        }

        @Specialization
        Object doString(VirtualFrame frame, String value) {
            throw new IllegalStateException(value);
        }
    }

    @Test
    void feedsChildrenAndIsASubjectInEachStyle() {
        DrivenNode<AddNode> add = DrivenNode.create(AddNode.class);
        assertThat(add).isUninitialized().when(() -> add.execute(1, 2)).activates("doInts");
        MatcherAssert.assertThat(add, isMonomorphicOn("doInts"));
        assertThatThrownBy(
                        () -> assertNodesSoftly(softly -> softly.assertThat(add).isUninitialized()))
                .hasMessageContaining("monomorphic on doInts");
    }

    @Test
    void eachInlinedNodeHasStateOfItsOwn() {
        DrivenNode<Nodes.KindNode> kind = DrivenNode.create(Nodes.KindNode.class);
        assertThat(kind.execute("a")).isEqualTo("doOther");
        assertThat(kind).hasOnlyActive("doOther");
        assertThat(DrivenNode.create(Nodes.KindNode.class)).isUninitialized();
    }

    @Test
    void theTestCanReadTheFrame() {
        DrivenNode<WriteLocalNode> write = DrivenNode.create(WriteLocalNode.class, 3);
        VirtualFrame frame = write.newFrame();
        write.executeIn(frame, 42);
        assertThat(frame.getInt(3)).isEqualTo(42);
        assertThatThrownBy(() -> write.execute("thrown")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void refusesToGuess() {
        DrivenNode<AddNode> add = DrivenNode.create(AddNode.class);
        DrivenNode<Nodes.NegateNode> frameless = DrivenNode.create(Nodes.NegateNode.class);
        refused(() -> DrivenNode.create(WriteLocalNode.class), "Pass the arguments that are not children");
        refused(() -> DrivenNode.create(WriteLocalNode.class, "three"), "are not the arguments");
        refused(() -> add.execute(1), "takes 2 values, not 1");
        refused(() -> add.executeIn(add.newFrame(), 1), "takes 2 values, not 1");
        refused(() -> frameless.executeIn(frameless.newFrame(), 1), "is not given a frame");
    }

    private static void refused(ThrowingCallable misuse, String why) {
        assertThatThrownBy(misuse).isInstanceOf(MisuseException.class).hasMessageContaining(why);
    }
}
