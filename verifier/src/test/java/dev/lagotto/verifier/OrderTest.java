package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.binary;
import static dev.lagotto.verifier.Planted.callsIn;
import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"truffle", "unused"})
class OrderTest {
    /** Once doNumber is active, it takes the longs too, and rounds them. */
    abstract static class IncrementNode extends Planted.Twin {
        IncrementNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        static Object doLong(long value) {
            return value + 1;
        }

        @Specialization(guards = "faulty || !isLong(value)")
        static Object doNumber(Number value) {
            return value.doubleValue() + 1;
        }

        static boolean isLong(Object value) {
            return value instanceof Long;
        }
    }

    @Test
    void reportsTheShortestSequenceInFull() {
        unary(() -> OrderTestFactory.IncrementNodeGen.create(false), ValueSet.numericEdges())
                .verify();

        assertThatThrownBy(unary(() -> OrderTestFactory.IncrementNodeGen.create(true), 1L << 53, 1L, 0.5)::verify)
                .isExactlyInstanceOf(AssertionError.class)
                .hasMessage("""
                        Found 1 fault in IncrementNode.

                        1) Order does not matter: (9007199254740992L) gives 9007199254740993L on a fresh node, but gives 9.007199254740992E15 after 1 other call

                          step   input                 outcome                change of state
                             1   (0.5)                 1.5                    activated doNumber
                             2   (9007199254740992L)   9.007199254740992E15   no change

                          On a fresh node:
                          step   input                 outcome             change of state
                             1   (9007199254740992L)   9007199254740993L   activated doLong

                          Final state:
                            IncrementNode (OrderTest.java)
                              doLong     inactive
                              doNumber   active     guards: faulty || !isLong(value)

                          As a regression test, on the same verifier:
                            verifier.replay()
                                .call(0.5)
                                .call(9007199254740992L)
                                .verify();

                        The search was exhaustive: 3 inputs, 4 states, seed 1.
                        Not checked: Past the limit (the node has no inline cache)
                        Not checked: Cached and uncached agree (the node has no uncached version)""");
    }

    @Test
    void theFirstFrameOfAFailureIsTheCaller() {
        NodeVerifier<?> verifier = unary(() -> OrderTestFactory.IncrementNodeGen.create(true), 1L << 53, 0.5);
        assertThatThrownBy(() -> verifier.verify())
                .satisfies(e -> assertThat(e.getStackTrace()[0].getClassName()).isEqualTo(OrderTest.class.getName()));
    }

    /** Wrong only for one input, and only after an overflow, a string and a boolean. */
    abstract static class DeepNode extends Planted.Binary {
        @CompilationFinal
        boolean sawString;

        @CompilationFinal
        boolean sawBoolean;

        @Specialization(rewriteOn = ArithmeticException.class)
        static Object doInt(int a, int b) {
            return Math.addExact(a, b);
        }

        @Specialization
        Object doWide(int a, int b) {
            return sawString && sawBoolean && a == 31 && b == 2 ? 0L : (long) a + b;
        }

        @Specialization
        Object doString(String a, String b) {
            sawString = true;
            return a + b;
        }

        @Specialization
        Object doBoolean(boolean a, boolean b) {
            sawBoolean = true;
            return a || b;
        }

        @Fallback
        static Object doOther(Object a, Object b) {
            return "other";
        }
    }

    @Test
    void findsAFaultFourCallsDeepAmongFortyValues() {
        Fault fault = onlyFault(
                Check.ORDER,
                binary(
                        OrderTestFactory.DeepNodeGen::create,
                        ValueSet.numericEdges(),
                        "",
                        "a",
                        "b",
                        "c",
                        true,
                        false,
                        'c',
                        3,
                        4,
                        5));
        assertThat(callsIn(fault)).isEqualTo(4);
        assertThat(fault.summary()).isEqualTo("(31, 2) gives 33 on a fresh node, but gives 0L after 3 other calls");
    }

    @GenerateInline
    @GenerateUncached
    abstract static class KindNode extends Node {
        abstract String execute(Node node, Object value);

        @Specialization
        static String doInt(int value) {
            return "int";
        }

        @Specialization
        static String doAny(Object value) {
            return "other";
        }
    }

    abstract static class InliningNode extends Planted.Unary {
        @Specialization
        Object doAll(Object value, @Cached(inline = true) KindNode kind) {
            return kind.execute(this, value);
        }
    }

    abstract static class CachingNode extends Planted.Unary {
        @Specialization
        static Object doAll(Object value, @Cached(inline = false) KindNode kind) {
            return kind.execute(kind, value);
        }
    }

    @Test
    void seesTheStateOfHelpers() {
        assertThat(onlyFault(Check.ORDER, unary(OrderTestFactory.InliningNodeGen::create, 1, 2, "a"))
                        .details())
                .contains(".call(\"a\")\n      .call(1)");
        assertThat(callsIn(onlyFault(Check.ORDER, unary(OrderTestFactory.CachingNodeGen::create, 1, 2, "a"))))
                .isEqualTo(2);
    }

    @Test
    void verifiesAnInlinedNodeOnItsOwn() {
        Fault fault = onlyFault(
                Check.ORDER,
                NodeVerifier.forInlinedNode(KindNode.class)
                        .executing((kind, a) -> kind.node().execute(kind.target(), a))
                        .withValues(1, "a"));
        assertThat(fault.details()).contains("activated doAny", "Final state:");
    }

    /** The guard takes -0.0 for 0.0. */
    abstract static class ReciprocalNode extends Planted.Twin {
        ReciprocalNode(boolean faulty) {
            super(faulty);
        }

        @Specialization(guards = "same(value, cached)", limit = "2")
        static Object doCached(double value, @Cached("value") double cached) {
            return 1 / cached;
        }

        @Specialization(replaces = "doCached")
        static Object doAny(double value) {
            return 1 / value;
        }

        boolean same(double a, double b) {
            return (faulty && a == b) || Double.compare(a, b) == 0;
        }
    }

    @Test
    void tellsStatesApartByTheirCachedValues() {
        Fault fault =
                onlyTheFaultyTwinFails(Check.ORDER, OrderTestFactory.ReciprocalNodeGen::create, ValueSet.doubleEdges());
        assertThat(fault.details()).contains(".call(0.0)\n      .call(-0.0)");
    }

    abstract static class TwoFaultsNode extends Planted.Unary {
        @Specialization
        static Object doInt(int value) {
            return "int";
        }

        @Specialization
        static Object doNumber(Number value) {
            return "number";
        }

        @Specialization(guards = "value.isEmpty()")
        static Object doEmpty(String value) {
            return "empty";
        }

        @Specialization
        static Object doString(String value) {
            return "string";
        }
    }

    @Test
    void listsDistinctFaultsOnceEach() {
        assertThat(unary(OrderTestFactory.TwoFaultsNodeGen::create, ValueSet.numericEdges(), ValueSet.strings())
                        .run()
                        .faults())
                .extracting(Fault::summary)
                .containsExactlyInAnyOrder(
                        "(0) gives \"int\" on a fresh node, but gives \"number\" after 1 other call",
                        "(\"\") gives \"empty\" on a fresh node, but gives \"string\" after 1 other call");
    }

    @Test
    void aSkippedCheckFailsNothing() {
        assertThat(unary(OrderTestFactory.TwoFaultsNodeGen::create, 1, 0.5)
                        .skipping(Check.ORDER)
                        .verify()
                        .checks())
                .doesNotContain(Check.ORDER);
    }
}
