package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.strings.TruffleString;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    /** Gives one answer at its first call, and another from then on. */
    private static final class Changing extends Planted.Unary {
        private final Supplier<Object> first;
        private final Supplier<Object> later;
        private boolean warm;

        Changing(Supplier<Object> first, Supplier<Object> later) {
            this.first = first;
            this.later = later;
        }

        @Override
        Object execute(Object value) {
            Supplier<Object> answer = warm ? later : first;
            warm = true;
            return answer.get();
        }
    }

    private static NodeVerifier<?> changing(Supplier<Object> first, Supplier<Object> later) {
        return unary(() -> new Changing(first, later), 0);
    }

    private static boolean same(Object first, Object later) {
        return changing(() -> first, () -> later)
                .equatingIntegersAndFloats()
                .run()
                .faults()
                .isEmpty();
    }

    @Test
    void numbersGoByExactValue() {
        assertThat(List.of(
                        (byte) 42,
                        (short) 42,
                        42L,
                        42f,
                        42.0,
                        BigInteger.valueOf(42),
                        new BigDecimal("42.00"),
                        ForeignValue.BOXED_INT))
                .allMatch(other -> same(42, other));
        assertThat(same(Double.NaN, Float.NaN)).isTrue();
        assertThat(same(0.5f, ForeignValue.BOXED_DOUBLE)).isTrue();
        assertThat(same(0x1p63, BigInteger.ONE.shiftLeft(63))).isTrue();
        assertThat(same(0.0, -0.0)).isFalse();
        assertThat(same(0, -0.0)).isFalse();
        assertThat(same(0.1, 0.1f)).isFalse();
        assertThat(same(Long.MAX_VALUE, 0x1p63)).isFalse();
        assertThat(same(1, "1")).isFalse();
    }

    @Property(tries = 300, seed = "1")
    void aLongEqualsADoubleExactlyIfTheirValuesDo(@ForAll long whole, @ForAll @IntRange(max = 62) int shift) {
        long value = whole << shift;
        double nearest = (double) value;
        assertThat(same(value, nearest)).isEqualTo(new BigDecimal(nearest).compareTo(BigDecimal.valueOf(value)) == 0);
    }

    @Test
    void stringsAndArraysGoByContent() {
        assertThat(List.of(
                        'a',
                        CharBuffer.wrap("a"),
                        ForeignValue.BOXED_STRING,
                        TruffleString.fromJavaStringUncached("a", TruffleString.Encoding.UTF_8)))
                .allMatch(other -> same("a", other) && !same("b", other));
        assertThat(same(new int[] {1, 2, 3}, ForeignValue.ARRAY)).isTrue();
        assertThat(same(new Object[] {new long[] {1}}, new Object[] {new double[] {1}}))
                .isTrue();
        assertThat(same(new int[] {1, 2}, new int[] {1, 3})).isFalse();
        assertThat(same(new int[] {1}, new int[] {1, 0})).isFalse();
        Object[] cyclic = new Object[1];
        cyclic[0] = cyclic;
        assertThat(same(cyclic, cyclic)).isTrue();
        assertThat(same(null, ForeignValue.NULL)).isFalse();
    }

    @Test
    void otherObjectsGoByEqualsOrElseByClass() {
        assertThat(changing(() -> List.of(1), () -> List.of(1)).verify().comparedByClass())
                .isEmpty();
        onlyFault(Check.ORDER, changing(() -> List.of(1), () -> List.of(2)));

        Verification byClass = changing(() -> new Object[] {1, new Object()}, () -> new Object[] {1L, new Object()})
                .verify();
        assertThat(byClass.toString())
                .contains("Compared by class, as two fresh results were not equal: java.lang.Object");
        onlyFault(Check.ORDER, changing(Object::new, Random::new));
    }

    @Test
    void guestExceptionsGoByType() {
        Supplier<Object> throwing = () -> {
            throw new Planted.GuestError();
        };
        changing(throwing, throwing).verify();
        onlyFault(Check.ORDER, changing(throwing, () -> 1));
        onlyFault(
                Check.ORDER,
                changing(throwing, () -> List.of().iterator().next()).allowingException(RuntimeException.class));
    }

    @Test
    void theUserCanSupplyAnotherComparison() {
        onlyFault(Check.ORDER, changing(() -> 3, () -> 3L).comparingWith(Object::equals));
        changing(() -> 0.0, () -> -0.0)
                .comparingWith((a, b) -> (double) a == (double) b)
                .verify();
    }

    @Test
    void agreesWithAReferenceOnRequest() {
        Supplier<Planted.Unary> square = () -> LimitTestFactory.SquareNodeGen.create(false, 1);
        unary(square, 3, 65_536).agreeingWith(a -> (long) Math.pow((int) a, 2)).verify();
        assertThat(onlyFault(Check.REFERENCE, unary(square, 3, 65_536, 65_537).agreeingWith(a -> (int) a * (int) a))
                        .summary())
                .isEqualTo("(65536) gives 4294967296L, but the reference gives 0");
    }
}
