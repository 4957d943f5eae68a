package dev.lagotto.compilation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.nodes.DirectCallNode;
import dev.lagotto.compilation.UnaryRoot.Unary;
import dev.lagotto.verifier.ValueSet;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** Arguments that are made for each call, events between calls, and callees. */
class WorldIT {
    /** Remembers its argument by identity. The sound twin gives that up at the first miss. */
    private static CallTarget lastObject(boolean faulty) {
        return UnaryRoot.target("lastObject", new Unary() {
            @CompilationFinal
            Object cached;

            @CompilationFinal
            boolean generic;

            @Override
            Object execute(Object value) {
                if (!generic && cached != value) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    generic = cached != null && !faulty;
                    cached = value;
                }
                return ((int[]) value).length;
            }
        });
    }

    @Test
    void aSuppliedArgumentIsNewAtEachCall() {
        ValueSet array = ValueSet.fresh(() -> new int[] {7});

        CompilationCheck.of(lastObject(false)).withInput(array).verify();
        assertThatThrownBy(CompilationCheck.of(lastObject(true)).withInput(array)::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("but the call with ([7]) invalidated its code");
    }

    @Test
    void aSetStandsForEachOfItsValues() {
        assertThatThrownBy(CompilationCheck.of(UnaryRoot.target("abs", AbsNode.create()))
                        .warmedUpWith(ValueSet.range(-1, 2))
                        .withInput(ValueSet.intEdges())::verify)
                .hasMessageContaining("but the call with (-2147483648) invalidated its code");
    }

    /** Holds its table weakly. Only the faulty twin takes the table's loss for a change of its own. */
    private static CallTarget weakTable(boolean faulty) {
        return UnaryRoot.target("weakTable", new Unary() {
            WeakReference<int[]> table = new WeakReference<>(null);

            @Override
            Object execute(Object value) {
                if (faulty && isGone()) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                }
                return lookUp();
            }

            @TruffleBoundary
            boolean isGone() {
                return table.get() == null;
            }

            @TruffleBoundary
            int lookUp() {
                if (isGone()) {
                    table = new WeakReference<>(new int[1]);
                }
                return 0;
            }
        });
    }

    @Test
    void aGarbageCollectionIsAnEvent() {
        CompilationCheck.of(weakTable(false))
                .withInput(1)
                .withGarbageCollection()
                .withRounds(2)
                .verify();
        assertThatThrownBy(CompilationCheck.of(weakTable(true))
                        .withInput(1)
                        .withGarbageCollection()
                        .withRounds(2)::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("but the call with (1) invalidated its code");
    }

    @Test
    void namesAnEventThatInvalidatesTheCodeItself() {
        class Global extends Unary {
            @CompilationFinal
            Assumption unchanged = Truffle.getRuntime().createAssumption("unchanged");

            void assign() {
                Assumption old = unchanged;
                unchanged = Truffle.getRuntime().createAssumption("unchanged");
                old.invalidate();
            }

            @Override
            Object execute(Object value) {
                return unchanged.isValid();
            }
        }
        Global global = new Global();

        assertThatThrownBy(CompilationCheck.of(UnaryRoot.target("global", global))
                        .withInput(1)
                        .withEvent("assign x", global::assign)::verify)
                .hasMessageContaining("but the event \"assign x\" invalidated its code");
    }

    private static CallTarget callerOfAbs() {
        return UnaryRoot.target("caller", new Unary() {
            @Child
            DirectCallNode call = DirectCallNode.create(UnaryRoot.target("abs", AbsNode.create()));

            @Override
            @TruffleBoundary
            Object execute(Object value) {
                return call.call(value) != null;
            }
        });
    }

    @Test
    void aCalleeThatIsNotInlinedMustNotChangeEither() {
        CompilationCheck.of(callerOfAbs()).withInput(1).verify();
        assertThatThrownBy(CompilationCheck.of(callerOfAbs()).warmedUpWith(1).withInput(Integer.MIN_VALUE)::verify)
                .hasMessageContaining("changed a function that it calls and does not inline")
                .hasMessageContaining("AbsNode: activated doWide");
    }
}
