package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.ControlFlowException;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** Outcomes compare by all that two fresh runs agree in. */
@SuppressWarnings({"truffle", "unused"})
class ContentTest {
    /** The faulty twin has no guard, and so answers for its first input for ever. */
    abstract static class StaleNode extends Planted.Twin {
        final IntFunction<Object> answer;

        StaleNode(boolean faulty, IntFunction<Object> answer) {
            super(faulty);
            this.answer = answer;
        }

        @Specialization
        Object doInt(int value, @Cached("value") int first) {
            return answer.apply(faulty ? first : value);
        }
    }

    private static NodeVerifier<?> stale(boolean faulty, IntFunction<Object> answer) {
        return unary(() -> ContentTestFactory.StaleNodeGen.create(faulty, answer), 1, 2);
    }

    private static Fault isSeenIn(IntFunction<Object> answer) {
        stale(false, answer).verify();
        return onlyFault(Check.ORDER, stale(true, answer));
    }

    private static final AtomicInteger SERIALS = new AtomicInteger();

    static final class Plain {
        final int serial = SERIALS.incrementAndGet();
        Object content;

        Plain(Object content) {
            this.content = content;
        }
    }

    record Pair(Object left, Object right) {}

    /** Far too long to read whole. */
    @ExportLibrary(InteropLibrary.class)
    static final class Endless implements TruffleObject {
        final long first;

        Endless(long first) {
            this.first = first;
        }

        @ExportMessage
        boolean hasArrayElements() {
            return true;
        }

        @ExportMessage
        long getArraySize() {
            return 1L << 40;
        }

        @ExportMessage
        boolean isArrayElementReadable(long index) {
            return true;
        }

        @ExportMessage
        Object readArrayElement(long index) {
            return index == getArraySize() - 1 ? first : 0;
        }
    }

    @Test
    void anObjectWithoutEqualsGoesByItsFields() {
        assertThat(isSeenIn(Plain::new).details())
                .contains(
                        "They differ in the result.content: expected 2, but was 1.",
                        "first in StaleNode.doInt is 1, where a fresh node has 2",
                        ".comparingWith(");
        assertThat(onlyFault(Check.REFERENCE, stale(false, Plain::new).agreeingWith(a -> new Plain(999)))
                        .summary())
                .contains("content: 999");
        stale(false, Plain::new).agreeingWith(Plain::new).verify();
    }

    @Test
    void contentIsSeenInEveryKindOfHolder() {
        List<IntFunction<Object>> holders = List.of(
                n -> new Pair("a", new Plain(n)),
                n -> List.of(new Plain(n)),
                n -> Set.of(new Pair(n, 0), new Pair(5, 0)),
                n -> new HashMap<>(Map.of("key", new Plain(n))),
                n -> Optional.of(new Plain(n)),
                n -> new AtomicReference<>(n),
                n -> BitSet.valueOf(new long[] {n}),
                n -> (Supplier<Object>) () -> n,
                n -> "item " + n + " at " + new Object());
        holders.forEach(ContentTest::isSeenIn);
    }

    @Test
    void cyclesAndDeepOrLargeValuesEnd() {
        isSeenIn(n -> {
            Plain ring = new Plain(null);
            ring.content = new Pair(ring, n);
            return ring;
        });
        isSeenIn(n -> Stream.iterate((Object) n, next -> new Pair(0, next))
                .skip(5000)
                .findFirst()
                .orElseThrow());
        isSeenIn(n -> Stream.iterate((Object) n, half -> new Pair(half, half))
                .skip(50)
                .findFirst()
                .orElseThrow());
        isSeenIn(n -> {
            byte[] bytes = new byte[200_000];
            bytes[bytes.length - 1] = (byte) n;
            return bytes;
        });
    }

    @Test
    void aValueThatIsReadInPartIsNotCalledExhaustive() {
        Verification verification = unary(() -> ContentTestFactory.StaleNodeGen.create(false, Endless::new), 1)
                .skipping(Check.COPIES, Check.SETTLES)
                .withBudget(1)
                .verify();

        assertThat(verification.isExhaustive()).isFalse();
        assertThat(verification.toString()).contains("Not seen: parts of a very large value");
    }

    @Test
    void aResultOfWhichOnlyTheClassIsLeftIsMisuse() {
        class Token {
            final int serial = SERIALS.incrementAndGet();
        }
        for (IntFunction<Object> opaque : List.<IntFunction<Object>>of(Random::new, n -> new Token())) {
            assertThatThrownBy(stale(false, opaque)::verify)
                    .isInstanceOf(MisuseException.class)
                    .hasMessageContaining("comparingWith");
            stale(false, opaque)
                    .comparingWith((a, b) -> a.getClass() == b.getClass())
                    .verify();
        }
    }

    @Test
    void aClockOnWhichTwoFreshRunsAgreeByChanceDropsOut() {
        AtomicInteger calls = new AtomicInteger();

        stale(false, n -> new Pair(n, calls.incrementAndGet() / 10)).verify();
    }

    static final class Failure extends AbstractTruffleException {
        private static final long serialVersionUID = 1L;

        Failure(String message) {
            super(message);
        }
    }

    static final class Return extends ControlFlowException {
        private static final long serialVersionUID = 1L;
        final int value;

        Return(int value) {
            this.value = value;
        }
    }

    @Test
    void anExceptionGoesByItsMessageLessAnyAddress() {
        IntFunction<Object> throwing = n -> {
            throw new Failure((n == 1 ? "division by zero in " : "index out of range in ") + new Object());
        };

        assertThat(isSeenIn(throwing).details()).contains(".ignoringMessages()");
        stale(true, throwing).ignoringMessages().verify();
        isSeenIn(n -> {
            throw new Return(n);
        });
    }

    abstract static class TwiceNode extends Planted.Twin {
        TwiceNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        static Object doInt(int value) {
            return value * 2;
        }

        @Specialization
        Object doNumber(Number value) {
            return value instanceof Integer && !faulty
                    ? (Object) (value.longValue() * 2)
                    : (Object) (value.doubleValue() * 2);
        }
    }

    @Test
    void anIntegerIsNoFloatUnlessTheUserSaysSo() {
        Fault fault = onlyTheFaultyTwinFails(Check.ORDER, ContentTestFactory.TwiceNodeGen::create, 1, 1.5);

        assertThat(fault.summary()).isEqualTo("(1) gives 2 on a fresh node, but gives 2.0 after 1 other call");
        assertThat(fault.details()).contains(".equatingIntegersAndFloats()");
        unary(() -> ContentTestFactory.TwiceNodeGen.create(true), 1, 1.5)
                .equatingIntegersAndFloats()
                .verify();
    }

    abstract static class StoreNode extends Node {
        final boolean faulty;

        StoreNode(boolean faulty) {
            this.faulty = faulty;
        }

        abstract Object execute(Object array, Object index);

        @Specialization(guards = "index == cached", limit = "1")
        static Object doCached(int[] array, int index, @Cached("index") int cached) {
            array[cached] = 9;
            return null;
        }

        @Specialization(replaces = "doCached")
        Object doAny(int[] array, int index) {
            array[faulty ? 0 : index] = 9;
            return null;
        }
    }

    private static NodeVerifier<?> store(boolean faulty) {
        return NodeVerifier.forClass(StoreNode.class, faulty)
                .withValuesFor(0, ValueSet.named("two zeros", ValueSet.fresh(() -> new int[2])))
                .withValuesFor(1, 0, 1);
    }

    @Test
    void whatACallDoesToAFreshArgumentIsPartOfItsOutcome() {
        store(false).verify();
        Fault fault = onlyFault(Check.PAST_THE_LIMIT, store(true));

        assertThat(fault.summary())
                .startsWith("(two zeros, 1) leaves argument 0[0] as 0 on a fresh node, but leaves argument 0[0] as 9");
        assertThat(fault.details()).contains(".call(verifier.value(\"two zeros\"), 1)", ".ignoringArgumentChanges()");
        store(true).ignoringArgumentChanges().verify();
        NodeVerifier<?> verifier = store(true);
        assertThatThrownBy(
                        verifier.replay().call(verifier.value("two zeros"), 0).call(verifier.value("two zeros"), 1)
                                ::verify)
                .hasMessageContaining("leaves argument 0[0] as 9");
    }

    @Property(tries = 60, seed = "3")
    void twoResultsAreEqualExactlyIfTheirContentIs(
            @ForAll @Size(max = 2) List<@Size(max = 2) Set<Boolean>> one,
            @ForAll @Size(max = 2) List<@Size(max = 2) Set<Boolean>> other) {
        IntFunction<Object> answer = n -> new Pair(
                0,
                (n == 1 ? one : other)
                        .stream().map(LinkedHashSet::new).map(Plain::new).toList());

        assertThat(stale(true, answer).run().faults().isEmpty()).isEqualTo(one.equals(other));
    }
}
