package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.GenerateCached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.NodeField;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.introspection.MisuseException;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Nodes that are driven from their class alone. */
@SuppressWarnings({"truffle", "unused"})
class ForClassTest {
    abstract static class Expression extends Node {
        abstract Object execute(VirtualFrame frame);

        abstract int executeInt(VirtualFrame frame) throws UnexpectedResultException;

        abstract void executeVoid(VirtualFrame frame);
    }

    @NodeChild("left")
    @NodeChild("right")
    @NodeField(name = "faulty", type = boolean.class)
    abstract static class MinusNode extends Expression {
        abstract boolean isFaulty();

        @Specialization
        static int doInt(int left, int right) {
            return left - right;
        }

        @Specialization
        Object doNumber(Number left, Number right) {
            return isFaulty() ? right.intValue() - left.intValue() : left.intValue() - right.intValue();
        }
    }

    @Test
    void childrenAreFedInTheirOrder() {
        Verification sound = NodeVerifier.forClass(MinusNode.class)
                .withValues(1, 5, 2L)
                .agreeingWith((a, b) -> ((Number) a).intValue() - ((Number) b).intValue())
                .requiringEverySpecialization()
                .verify();

        assertThat(sound.isExhaustive()).isTrue();
        assertThat(sound.toString())
                .contains(
                        "Driven by: MinusNodeGen.create(Expression, Expression, boolean) with false, then Expression.execute(VirtualFrame)");
        onlyFault(Check.ORDER, NodeVerifier.forClass(MinusNode.class, true).withValues(1, 5, 2L));
    }

    @Test
    void theUsersLambdaStillHasItsChildrenFed() {
        NodeVerifier.forClass(MinusNode.class)
                .executing((node, a, b) -> node.executeInt(null))
                .withValues(3)
                .agreeingWith((a, b) -> 0)
                .verify();
    }

    @NodeChild(value = "arguments", type = Expression[].class)
    abstract static class BuiltinNode extends Expression {
        @Specialization
        static Object doThree(int a, int b, String c) {
            return a + c + b;
        }
    }

    @Test
    void anArrayOfChildrenHasOneForEachOperand() {
        NodeVerifier.forClass(BuiltinNode.class)
                .withValues(1, 2)
                .withValuesFor(2, "-")
                .agreeingWith((a, b, c) -> a + "-" + b)
                .verify();
    }

    /** Keeps its state in the kind of its frame slot, as a local variable does. */
    @NodeChild("value")
    @NodeField(name = "faulty", type = boolean.class)
    abstract static class WriteNode extends Expression {
        abstract boolean isFaulty();

        @Specialization
        Object doAny(VirtualFrame frame, Object value) {
            FrameDescriptor slots = frame.getFrameDescriptor();
            boolean generic = slots.getSlotKind(0) == FrameSlotKind.Object || !(value instanceof Integer);
            slots.setSlotKind(0, generic ? FrameSlotKind.Object : FrameSlotKind.Int);
            frame.setObject(0, generic && isFaulty() ? value.toString() : value);
            return slots == getRootNode().getFrameDescriptor();
        }
    }

    @Test
    void eachNodeHasItsOwnDescriptorAndItsFrameIsPartOfTheOutcome() {
        assertThat(NodeVerifier.forClass(WriteNode.class)
                        .withValues(1, "a")
                        .agreeingWith(a -> true)
                        .verify()
                        .states())
                .isEqualTo(3);

        assertThat(onlyFault(
                                Check.ORDER,
                                NodeVerifier.forClass(WriteNode.class, true).withValues(1, "a"))
                        .summary())
                .isEqualTo(
                        "(1) leaves the frame[0] as 1 on a fresh node, but leaves the frame[0] as \"1\" after 1 other call");
    }

    @GenerateInline
    @GenerateCached(false)
    @GenerateUncached
    abstract static class ShiftNode extends Node {
        abstract Object execute(Node target, Object value, int by);

        @Specialization
        static Object doInt(int value, int by) {
            return value << by;
        }

        @Specialization
        static Object doNumber(Number value, int by) {
            return value.longValue() << by;
        }
    }

    @Test
    void anInlinedNodeGetsATargetAndTypedParametersGetOnlyWhatFits() {
        Verification verification =
                NodeVerifier.forClass(ShiftNode.class).withValues(1, 31, 1L).run();

        assertThat(verification.faults()).extracting(Fault::check).containsExactly(Check.ORDER);
        assertThat(verification.whyNotApplied(Check.UNCACHED)).isEmpty();
        assertThat(verification.toString()).contains("6 inputs");
        assertThatThrownBy(NodeVerifier.forClass(ShiftNode.class).withValues(1L)::verify)
                .hasMessageStartingWith("Argument 1 of ShiftNode is of type int, and none of its values is.");
    }

    abstract static class ConfiguredNode extends Planted.Unary {
        ConfiguredNode(Random random) {}

        @Specialization
        static Object doAny(Object value) {
            return value;
        }
    }

    @Test
    void itSaysWhyItCannotDriveAClass() {
        assertThatThrownBy(() -> NodeVerifier.forClass(String.class)).hasMessageStartingWith("String is no node class");
        assertThatThrownBy(() -> NodeVerifier.forClass(Expression.class))
                .hasMessageStartingWith("Expression has no generated create(...)");
        assertThatThrownBy(() -> NodeVerifier.forClass(MinusNode.class, 1))
                .hasMessageStartingWith("the given constants are not the arguments of");
        assertThatThrownBy(NodeVerifier.forClass(ConfiguredNode.class).withValues(1)::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageStartingWith(
                        "ConfiguredNodeGen.create(Random) needs a Random, which Lagotto cannot make up");
        NodeVerifier.forClass(ConfiguredNode.class, new Random()).withValues(1).verify();
    }
}
