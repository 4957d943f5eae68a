package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"truffle", "unused"})
class UncachedTest {
    /** The uncached version has only the specialization that replaces the other. */
    @GenerateUncached
    abstract static class AbsNode extends Planted.Unary {
        @Specialization(guards = "value == cached", limit = "99")
        static Object doCached(int value, @Cached("value") int cached) {
            return Math.abs((long) cached);
        }

        @Specialization(replaces = "doCached")
        static Object doAny(int value) {
            return value < 0 ? -value : value;
        }
    }

    @Test
    void findsTheGeneratedUncachedVersion() {
        assertThat(unary(UncachedTestFactory.AbsNodeGen::create, 1, -1).verify().whyNotApplied(Check.UNCACHED))
                .isEmpty();
        assertThat(onlyFault(Check.UNCACHED, unary(UncachedTestFactory.AbsNodeGen::create, 1, Integer.MIN_VALUE))
                        .summary())
                .isEqualTo("(-2147483648) gives 2147483648L on a fresh node, but gives -2147483648 when uncached");
    }

    abstract static class ByHandNode extends Planted.Unary {
        @Specialization
        static Object doInt(int value) {
            return value;
        }

        static ByHandNode getUncached() {
            return new ByHandNode() {
                @Override
                Object execute(Object value) {
                    return 0;
                }
            };
        }
    }

    @Test
    void findsAHandWrittenOneAndTakesAnotherOnRequest() {
        unary(UncachedTestFactory.ByHandNodeGen::create, 0).verify();
        onlyFault(Check.UNCACHED, unary(UncachedTestFactory.ByHandNodeGen::create, 1));
        unary(UncachedTestFactory.ByHandNodeGen::create, 1)
                .withUncached(UncachedTestFactory.AbsNodeGen.getUncached())
                .verify();
    }

    @Test
    void saysSoIfThereIsNone() {
        assertThat(unary(LimitTestFactory.NoGenericNodeGen::create, 1)
                        .withoutFurtherValues()
                        .verify()
                        .toString())
                .endsWith("Not checked: Cached and uncached agree (the node has no uncached version)");
    }

    @ExportLibrary(InteropLibrary.class)
    static final class Text implements TruffleObject {
        final String content;

        Text(String content) {
            this.content = content;
        }

        @ExportMessage
        boolean isString() {
            return true;
        }

        @ExportMessage
        static class AsString {
            @Specialization(guards = "text == cached", limit = "9")
            static String doCached(Text text, @Cached("text") Text cached) {
                return cached.content;
            }

            @Specialization(replaces = "doCached")
            static String doAny(Text text) {
                return text.content.strip();
            }
        }
    }

    @Test
    void comparesALibrarysExports() {
        Verification sound = NodeVerifier.forLibrary(InteropLibrary.class)
                .executing((interop, a) -> interop.asString(a))
                .withValues(new Text("a"), new Text("b"), 1, ValueSet.foreign())
                .verify();
        assertThat(sound.unreachedSpecializations()).containsExactly("Text.AsString.doAny");

        Text padded = new Text(" a");
        Fault fault = onlyFault(
                Check.UNCACHED,
                NodeVerifier.forNode(() -> InteropLibrary.getFactory().create(padded))
                        .executing((interop, a) -> interop.asString(a))
                        .withValues(new Text("b"), padded));
        assertThat(fault.details()).contains(".uncached()\n      .call(verifier.value(0, 1))");
    }
}
