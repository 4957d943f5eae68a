package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"truffle", "unused"})
class SettlingTest {
    abstract static class InvalidatingNode extends Planted.Twin {
        InvalidatingNode(boolean faulty) {
            super(faulty);
        }

        @Specialization(assumptions = "stable")
        Object doAssuming(int value, @Cached("assume()") Assumption stable) {
            if (faulty) {
                stable.invalidate();
            }
            return value;
        }

        static Assumption assume() {
            return Truffle.getRuntime().createAssumption();
        }
    }

    @Test
    void findsAnEntryThatIsMadeAgainAtEachCall() {
        assertThat(onlyTheFaultyTwinFails(Check.SETTLES, SettlingTestFactory.InvalidatingNodeGen::create, 1, 2)
                        .summary())
                .isEqualTo("(1) still changes the node when repeated 32 times");
    }

    /** The guard compares boxes by identity, so no entry is ever hit again. */
    abstract static class NeverHitNode extends Planted.Twin {
        NeverHitNode(boolean faulty) {
            super(faulty);
        }

        @Specialization(guards = "hits(value, box)", limit = "1000")
        static Object doCached(int value, @Cached(value = "box(value)", dimensions = 0) int[] box) {
            box[1] = 1;
            return box[0];
        }

        @Specialization(replaces = "doCached")
        static Object doAny(int value) {
            return value;
        }

        static int[] box(int value) {
            return new int[] {value, 0};
        }

        boolean hits(int value, int[] box) {
            return box[0] == value && !(faulty && box[1] == 1);
        }
    }

    @Test
    void findsACacheThatGrowsOnOneValue() {
        onlyTheFaultyTwinFails(Check.SETTLES, SettlingTestFactory.NeverHitNodeGen::create, 1, 2);
    }

    abstract static class FlippingNode extends Planted.Twin {
        @CompilationFinal
        boolean negative;

        FlippingNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value) {
            if (negative != value < 0 && (faulty || !negative)) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                negative = value < 0;
            }
            return value;
        }
    }

    @Test
    void findsTwoInputsThatUndoEachOther() {
        Fault fault = onlyTheFaultyTwinFails(Check.SETTLES, SettlingTestFactory.FlippingNodeGen::create, 1, 2, -1);
        assertThat(fault.details()).contains("wrote FlippingNode.negative").endsWith(".verifySettles();");
        assertThat(Planted.callsIn(fault)).isEqualTo(2);

        unary(() -> SettlingTestFactory.FlippingNodeGen.create(false))
                .replay()
                .call(1)
                .call(-1)
                .verifySettles();
        assertThatThrownBy(unary(() -> SettlingTestFactory.FlippingNodeGen.create(true))
                        .replay()
                        .call(1)
                        .call(-1)::verifySettles)
                .hasMessageContaining("It settles: ");
    }

    abstract static class CountingNode extends Planted.Unary {
        private static final AtomicInteger SERIALS = new AtomicInteger();

        final int serial = SERIALS.incrementAndGet();

        @CompilationFinal
        int calls;

        Object last;

        @Specialization
        Object doInt(int value) {
            calls++;
            last = value;
            return value;
        }
    }

    abstract static class BufferNode extends Planted.Unary {
        @Specialization
        static Object doInt(int value, @Cached("buffer()") StringBuilder buffer) {
            buffer.setLength(0);
            return buffer.append(value).toString();
        }

        @Specialization(guards = "value == cached", limit = "100")
        static Object doCached(Random value, @Cached("value") Random cached) {
            return 0;
        }

        @Specialization(replaces = "doCached")
        static Object doAny(Random value) {
            return 0;
        }

        static StringBuilder buffer() {
            return new StringBuilder();
        }
    }

    @Test
    void neitherABufferNorACacheOfSuppliedValuesIsAFault() {
        unary(SettlingTestFactory.BufferNodeGen::create, 1, 2, ValueSet.fresh(Random::new))
                .withBudget(20_000)
                .requiringEveryOverflow()
                .verify();
    }

    abstract static class WarmingNode extends Planted.Twin {
        private int calls;

        WarmingNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value) {
            return ++calls > 200 && faulty ? 0 : value;
        }
    }

    @Test
    void findsWhatHappensWhenACounterPassesItsThreshold() {
        assertThat(Planted.callsIn(
                        onlyTheFaultyTwinFails(Check.ORDER, SettlingTestFactory.WarmingNodeGen::create, 1, 2)))
                .isEqualTo(201);
    }

    @Test
    void countersAndSerialNumbersMakeNoStatesButRuleOutAnExhaustiveSearch() {
        Verification verification =
                unary(SettlingTestFactory.CountingNodeGen::create, 1, 2).verify();
        assertThat(verification.isExhaustive()).isFalse();
        assertThat(verification.states()).isEqualTo(3);
        assertThat(verification.toString()).contains("not state: CountingNode.calls, CountingNode.serial");
    }
}
