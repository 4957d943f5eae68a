package dev.lagotto.compilation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerAsserts;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import dev.lagotto.compilation.UnaryRoot.Unary;
import dev.lagotto.recorder.Counter;
import dev.lagotto.recorder.CounterRecording;
import org.junit.jupiter.api.Test;

class CallTargetIT {
    private static final Counter CALLS = Counter.of("Compiled", "calls");

    private final AbsNode abs = AbsNode.create();
    private final CallTarget target = UnaryRoot.target("abs", abs);

    @Test
    void aWarmNodeStaysCompiled() {
        CompilationCheck.of(target).withInput(1).withInput(-2).verify();

        assertThat(((OptimizedCallTarget) target).isValidLastTier()).isTrue();
    }

    @Test
    void namesTheNodeAndSpecialization() {
        assertThatThrownBy(() -> CompilationCheck.of(target)
                        .warmedUpWith(-1)
                        .withInput(Integer.MIN_VALUE)
                        .verify())
                .isInstanceOf(AssertionError.class)
                .hasMessage("""
Expected abs to stay compiled
but the call with (-2147483648) invalidated its code

  reason  the compiler did not expect this: overflow or division by zero
  node    AbsNode: activated doWide; replaced doInt; rewrote doInt""")
                .satisfies(error ->
                        assertThat(error.getStackTrace()[0].getFileName()).isEqualTo("CallTargetIT.java"));
    }

    @Test
    void namesTheNodeOfAProfile() {
        assertThatThrownBy(() -> CompilationCheck.of(target)
                        .warmedUpWith(1)
                        .withInput(-1)
                        .verify())
                .hasMessageEndingWith("AbsNode: profile negative is now entered");
    }

    @Test
    void catchesAnInvalidationThatKeepsFiring() {
        CallTarget lastValue = UnaryRoot.target("lastValue", new Unary() {
            @CompilationFinal
            int cached;

            @Override
            Object execute(Object value) {
                if (cached != (int) value) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    cached = (int) value;
                }
                return cached;
            }
        });

        CompilationCheck.of(lastValue).withInput(1).verify();
        assertThatThrownBy(() ->
                        CompilationCheck.of(lastValue).withInput(1).withInput(2).verify())
                .hasMessage("""
Expected lastValue to stay compiled
but the call with (2) invalidated its code; it did not settle in 4 tries

  reason  transferToInterpreterAndInvalidate()
  node    no DSL node changed, so the cause is in hand-written code or a profile
  trace   -Dpolyglot.engine.TraceTransferToInterpreter=true prints its line""");
    }

    @Test
    void catchesATransferThatLeavesTheCodeValid() {
        CallTarget odd = UnaryRoot.target("odd", new Unary() {
            @Override
            Object execute(Object value) {
                if ((int) value % 2 == 1) {
                    CompilerDirectives.transferToInterpreter();
                }
                return value;
            }
        });

        assertThatThrownBy(
                        () -> CompilationCheck.of(odd).withInput(2).withInput(3).verify())
                .hasMessageContainingAll("with (3) left its code", "reason  transferToInterpreter()");
    }

    @Test
    void namesAnAssumptionAndWhoInvalidatedIt() {
        Assumption stable = Assumption.create("no zero");
        CallTarget watching = UnaryRoot.target("watching", new Unary() {
            @Override
            Object execute(Object value) {
                if ((int) value == 0) {
                    sawZero();
                }
                return stable.isValid();
            }

            @TruffleBoundary
            private void sawZero() {
                stable.invalidate("saw one");
            }
        });

        assertThatThrownBy(() -> CompilationCheck.of(watching)
                        .warmedUpWith(1)
                        .withInput(0)
                        .verify())
                .hasMessageContainingAll(
                        "assumption \"no zero saw one\" was invalidated at", "sawZero(CallTargetIT.java:");
    }

    @Test
    void namesTheRuntimesOwnProfile() {
        CallTarget constant = RootNode.createConstantNode(42).getCallTarget();

        assertThatThrownBy(() -> CompilationCheck.of(constant)
                        .warmedUpWith(1)
                        .withInput("a")
                        .verify())
                .hasMessageContaining("the runtime's own assumption \"Profiled Argument Types\" no longer holds");
    }

    @Test
    void givesTheCompilersReasonForABailout() {
        CallTarget slow = UnaryRoot.target("slow", new Unary() {
            @Override
            Object execute(Object value) {
                CompilerAsserts.neverPartOfCompilation("this needs a boundary");
                return value;
            }
        });

        assertThatThrownBy(() -> CompilationCheck.of(slow).withInput(1).verify())
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Expected slow to compile\nbut the compiler gave up")
                .hasMessageContaining("this needs a boundary");
    }

    @Test
    void namedCountersCompileAndStayExact() {
        CallTarget counting = UnaryRoot.target("counting", new Unary() {
            @Override
            Object execute(Object value) {
                CALLS.add((int) value);
                return CompilerDirectives.inCompiledCode();
            }
        });
        CompilationCheck.of(counting).withInput(1).verify();

        try (CounterRecording recording = CounterRecording.start()) {
            for (int i = 0; i < 100_000; i++) {
                assertThat(counting.call(3)).isEqualTo(true);
            }
            assertThat(recording.counters().value(CALLS)).isEqualTo(300_000);
        }
    }
}
