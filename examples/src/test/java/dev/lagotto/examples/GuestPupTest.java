package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.lagotto.examples.nodes.OperatorNode;
import dev.lagotto.examples.tree.Binary;
import dev.lagotto.examples.tree.ReadVariable;
import dev.lagotto.examples.values.PupException;
import dev.lagotto.examples.values.PupFunction;
import dev.lagotto.junit.VerifierTests;
import dev.lagotto.verifier.GuestVerifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The guest verifier on Pup, and on a Pup with a fault in a builtin. */
class GuestPupTest {
    private static final String[] VALUES = {
        "0", "-1", "2147483647", "4294967296", "\"a\"", "1 < 2", "{x: 1}", "{y: 2, x: 3}", "{x: \"b\"}", "max"
    };

    @TestFactory
    Stream<DynamicTest> pupIsSound() {
        return VerifierTests.of(GuestVerifier.forLanguage("pup")
                .withPrelude("fun add(a, b) { a + b } fun times(a, b) { a * b } fun less(a, b) { a < b }")
                .withValues(VALUES)
                .withFunctions(2, "max", "add", "times", "less", "fun f(a, b) { a - b }", "fun f(a, b) { a(b, b) }")
                .withFunctions(1, "fun f(a) { -a }", "fun f(a) { a.x }")
                .withBudget(10_000));
    }

    @Test
    void aFaultInABuiltinIsOneFaultForAllItsCallers() {
        assertThat(GuestVerifier.forLanguage("flawed-pup")
                        .withValues(VALUES)
                        .withFunctions(2, "min", "fun least(a, b) { min(a, b) + 1 }", "max")
                        .withBudget(10_000)
                        .reportingTo(line -> {})
                        .run()
                        .faults())
                .singleElement()
                .asString()
                .contains("GuestPupTest$MinNode", "Answered by: doTexts", "Instead of:  doNumbers")
                .contains("The same cause shows in:\n    fun least(a, b) { min(a, b) + 1 }");
    }

    @Test
    void onlyTheTestOfTheFlawedFunctionFails() throws Throwable {
        List<DynamicTest> tests = VerifierTests.of(GuestVerifier.forLanguage("flawed-pup")
                        .withValues("1", "\"a\"")
                        .withFunctions(2, "max", "min")
                        .reportingTo(line -> {}))
                .toList();
        assertThat(tests).extracting(DynamicTest::getDisplayName).containsExactly("max", "min");
        tests.get(0).getExecutable().execute();
        assertThatThrownBy(tests.get(1).getExecutable()::execute)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Found 1 fault in min.");
    }

    /** Once it has seen a text, it takes numbers for texts too. */
    abstract static class MinNode extends OperatorNode {
        @Specialization
        long doNumbers(long left, long right) {
            return Math.min(left, right);
        }

        @Specialization(guards = {"isPlain(left)", "isPlain(right)"})
        Object doTexts(Object left, Object right) {
            return left.toString().compareTo(right.toString()) < 0 ? left.toString() : right.toString();
        }

        @Fallback
        Object doError(Object left, Object right) {
            throw new PupException("min needs numbers or texts", this);
        }

        static boolean isPlain(Object value) {
            return value instanceof Number || value instanceof String;
        }
    }

    @TruffleLanguage.Registration(id = "flawed-pup", name = "Pup with a fault")
    public static final class FlawedPup extends TruffleLanguage<Object> {
        private final Map<String, PupFunction> functions = new HashMap<>();

        @Override
        protected Object createContext(Env env) {
            functions.putAll(Builtins.of(this));
            Binary min = new Binary(new ReadVariable(0), GuestPupTestFactory.MinNodeGen.create(), new ReadVariable(1));
            functions.put("min", Builtins.builtin(this, "min", 2, min));
            return new Object();
        }

        @Override
        protected CallTarget parse(ParsingRequest request) {
            return new Parser(this, functions, request.getSource()).program();
        }
    }
}
