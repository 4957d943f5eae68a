package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForeignValueTest {
    /** With assertions on, Truffle checks every answer against the contract of its message. */
    @Test
    void eachValueIsWhatItsNameSays() throws InteropException {
        InteropLibrary interop = InteropLibrary.getUncached();
        assertThat(ForeignValue.values())
                .filteredOn(interop::isNull)
                .containsExactly(ForeignValue.NULL, ForeignValue.MIXED_NULL);
        assertThat(ForeignValue.values())
                .filteredOn(interop::isNumber)
                .containsExactly(
                        ForeignValue.BOXED_INT,
                        ForeignValue.BOXED_DOUBLE,
                        ForeignValue.STATEFUL,
                        ForeignValue.MIXED_INT,
                        ForeignValue.MIXED_DOUBLE,
                        ForeignValue.MIXED_BIG_INTEGER);
        assertThat(interop.fitsInDouble(ForeignValue.MIXED_BIG_INTEGER)).isFalse();
        assertThat(interop.asBigInteger(ForeignValue.MIXED_BIG_INTEGER).bitLength())
                .isEqualTo(65);
        assertThat(interop.asByte(ForeignValue.BOXED_INT)).isEqualTo((byte) 42);
        assertThat(interop.asFloat(ForeignValue.BOXED_DOUBLE)).isEqualTo(0.5f);
        assertThat(interop.asString(ForeignValue.BOXED_STRING)).isEqualTo("a");
        assertThat(interop.asBoolean(ForeignValue.BOXED_BOOLEAN)).isTrue();
        assertThat(interop.execute(ForeignValue.EXECUTABLE, 1)).isEqualTo(42);
        assertThat(interop.readArrayElement(ForeignValue.ARRAY, 2)).isEqualTo(3);
        assertThat(interop.readArrayElement(interop.getMembers(ForeignValue.MEMBERS), 0))
                .isEqualTo("x");
        assertThat(interop.readMember(ForeignValue.MEMBERS, "x")).isEqualTo(42);
        assertThatThrownBy(() -> interop.readMember(ForeignValue.MEMBERS, "y")).isInstanceOf(InteropException.class);
        assertThatThrownBy(() -> interop.readArrayElement(ForeignValue.ARRAY, 3))
                .isInstanceOf(InteropException.class);
        assertThatThrownBy(() -> interop.asInt(ForeignValue.BOXED_DOUBLE))
                .isInstanceOf(UnsupportedMessageException.class);
    }

    /** The faulty twin takes one class for one kind of value. */
    @SuppressWarnings({"truffle", "unused"})
    abstract static class IsArrayNode extends Planted.Twin {
        IsArrayNode(boolean faulty) {
            super(faulty);
        }

        @Specialization(guards = "value.getClass() == type", limit = "1")
        Object doCached(
                Object value, @Cached("value.getClass()") Class<?> type, @Cached("isArray(value)") boolean cached) {
            return faulty ? cached : isArray(value);
        }

        @Specialization(replaces = "doCached")
        static Object doAny(Object value) {
            return isArray(value);
        }

        static boolean isArray(Object value) {
            return InteropLibrary.getUncached().hasArrayElements(value);
        }
    }

    @Test
    void someValuesShareAClass() {
        onlyTheFaultyTwinFails(Check.ORDER, ForeignValueTestFactory.IsArrayNodeGen::create, ValueSet.foreign());
    }

    @Test
    void bigIntegersLieOnBothSidesOfLong() {
        ValueSet big = ValueSet.bigIntegers();

        assertThat(IntStream.range(0, big.size()).map(i -> ((BigInteger) big.get(i)).bitLength()))
                .contains(0, 63, 64, 1025);
    }
}
