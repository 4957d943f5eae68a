package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.binary;
import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.CachedLibrary;
import dev.lagotto.introspection.MisuseException;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"truffle", "unused"})
class TotalityTest {
    abstract static class RepeatNode extends Planted.Binary {
        @Specialization
        static Object doInts(int a, int b) {
            return a * b;
        }

        @Specialization(guards = "b >= 0")
        static Object doString(String a, int b) {
            return a.repeat(b);
        }

        @Specialization
        static Object doDoubles(double a, double b) {
            return a * b;
        }
    }

    private static NodeVerifier<?> repeat() {
        return binary(TotalityTestFactory.RepeatNodeGen::create, 0, 2, -1, "a", 0.5, ValueSet.foreign());
    }

    @Test
    void aMissingFallbackIsOneFaultWithTheLinesThatExcludeItsInputs() {
        assertThat(repeat().run().faults())
                .allMatch(fault -> fault.check() == Check.TOTAL)
                .extracting(fault -> fault.summary() + fault.details().split("out of scope:", -1)[1])
                .containsExactly("""
                        no specialization takes 472 of the 484 inputs, such as (0, "a")
                          .excludingType(dev.lagotto.verifier.ForeignValue.class)
                          .excludingArgumentType(1, String.class)
                          .excludingCombination(Integer.class, Double.class)
                          .excludingCombination(String.class, Double.class)
                          .excludingCombination(Double.class, Integer.class)
                          .excludingInput("a", -1)""");
        repeat().excludingType(ForeignValue.class)
                .excludingArgumentType(1, String.class)
                .excludingCombination(Integer.class, Double.class)
                .excludingInput("a", -1)
                .excludingCombination(String.class, Double.class)
                .excludingCombination(Double.class, Integer.class)
                .verify();
    }

    @Test
    void valuesCanDifferPerArgument() {
        Verification verification = binary(TotalityTestFactory.RepeatNodeGen::create, 0, 2, -1)
                .withValuesFor(0, "a", 7)
                .excludingWhere(input -> input[0].equals("a") && (int) input[1] < 0)
                .verify();
        assertThat(verification.toString()).contains("5 inputs");
        assertThat(verification.unreachedSpecializations()).containsExactly("RepeatNode.doDoubles");
    }

    abstract static class UnboxNode extends Planted.Unary {
        @Specialization(guards = "!interop.isNull(value)")
        static Object doAny(Object value, @CachedLibrary(limit = "3") InteropLibrary interop) {
            return interop.isNumber(value);
        }
    }

    @Test
    void eachForeignValueCountsAsAType() {
        NodeVerifier<?> verifier = unary(TotalityTestFactory.UnboxNodeGen::create, 1, ValueSet.foreign());
        assertThat(onlyFault(Check.TOTAL, verifier).details())
                .contains(".excludingValue(dev.lagotto.verifier.ForeignValue.NULL)");
        verifier.excludingValue(ForeignValue.NULL)
                .excludingValue(ForeignValue.MIXED_NULL)
                .withBudget(5000)
                .verify();
    }

    @Test
    void nullIsAValue() {
        NodeVerifier<?> verifier = binary(TotalityTestFactory.RepeatNodeGen::create, 1, null);
        assertThat(onlyFault(Check.TOTAL, verifier).details()).endsWith(".excludingType(Void.class)");
        verifier.excludingType(Void.class).verify();
    }

    abstract static class DivideNode extends Planted.Twin {
        DivideNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value) {
            if (value == 0 && !faulty) {
                throw new Planted.GuestError();
            }
            return 1 / value;
        }
    }

    @Test
    void aGuestExceptionIsAnOutcomeAndAJavaExceptionIsNot() {
        Fault fault = onlyTheFaultyTwinFails(Check.TOTAL, TotalityTestFactory.DivideNodeGen::create, 0, 1);
        assertThat(fault.summary()).isEqualTo("(0) throws ArithmeticException on a fresh node");
        assertThat(fault.details())
                .contains("DivideNode.doInt(TotalityTest.java:")
                .endsWith(".allowingException(ArithmeticException.class)");
        unary(() -> TotalityTestFactory.DivideNodeGen.create(true), 0, 1)
                .allowingException(ArithmeticException.class)
                .verify();
    }

    abstract static class AssertingNode extends Planted.Twin {
        AssertingNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        static Object doInt(int value) {
            return value;
        }

        @Specialization
        Object doRest(Object value) {
            assert !faulty || !(value instanceof Integer) : "doInt takes those";
            return value;
        }
    }

    @Test
    void findsAnAssertionThatFailsOnlyOnAWarmNode() {
        assertThat(onlyTheFaultyTwinFails(Check.TOTAL, TotalityTestFactory.AssertingNodeGen::create, 1, 2, "a")
                        .details())
                .contains("doInt takes those", ".call(\"a\")\n      .call(1)");
    }

    abstract static class TargetNode extends Planted.Twin {
        TargetNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doString(String value, @Cached(inline = true) OrderTest.KindNode kind) {
            return kind.execute(faulty ? getRootNode() : this, value);
        }
    }

    @Test
    void findsAWrongInlineTarget() {
        onlyTheFaultyTwinFails(Check.TOTAL, TotalityTestFactory.TargetNodeGen::create, "a", "b");
    }

    static final class OrphanNode extends Planted.Twin {
        @Child
        InteropLibrary adopted = InteropLibrary.getFactory().createDispatched(1);

        final InteropLibrary orphan = InteropLibrary.getFactory().createDispatched(1);

        OrphanNode(boolean faulty) {
            super(faulty);
        }

        @Override
        Object execute(Object value) {
            return (faulty ? orphan : adopted).isString(value);
        }
    }

    @Test
    void findsANodeThatIsNotAdopted() {
        assertThat(onlyTheFaultyTwinFails(Check.TOTAL, OrphanNode::new, new UncachedTest.Text("a"))
                        .details())
                .contains("adopted");
    }

    @Test
    void theOtherChecksDoNotPassWhenEveryInputCrashes() {
        NodeVerifier<?> verifier = binary(TotalityTestFactory.RepeatNodeGen::create, true);
        assertThat(verifier.run().whyNotApplied(Check.ORDER)).contains("every input ends in an internal error");
        assertThat(verifier.run().isExhaustive()).isFalse();
        assertThatThrownBy(verifier.skipping(Check.TOTAL)::verify).isInstanceOf(MisuseException.class);
    }

    @Test
    void aWrongInlineTargetShowsTheUsersLine() {
        assertThat(onlyFault(
                                Check.TOTAL,
                                NodeVerifier.forClass(TargetNode.class, true).withValues("a"))
                        .details())
                .contains("\n  at TotalityTest$TargetNode.doString(TotalityTest.java:", "wrong inline target")
                .doesNotContain("Gen.java", "allowingException");
    }

    @Test
    void aStockValueFindsANodeThatIsNotAdopted() {
        assertThat(onlyTheFaultyTwinFails(Check.TOTAL, OrphanNode::new, ValueSet.foreign())
                        .summary())
                .startsWith("(ForeignValue.STATEFUL)");
    }

    @Test
    void aCrashOnlyWhenWarmIsAnOrderFaultIfCrashesAreSkipped() {
        onlyFault(
                Check.ORDER,
                NodeVerifier.forClass(AssertingNode.class, true)
                        .withValues(1, "a")
                        .skipping(Check.TOTAL));
    }
}
