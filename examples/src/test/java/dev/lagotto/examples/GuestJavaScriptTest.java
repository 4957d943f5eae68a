package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.junit.VerifierTests;
import dev.lagotto.verifier.GuestVerifier;
import java.time.Duration;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values and operators for JavaScript, to copy. The test searches a few of them, and {@code main} all. */
class GuestJavaScriptTest {
    static final String[] VALUES = words("""
            0 ; -0 ; 1 ; -1 ; 3 ; 1.5 ; NaN ; -Infinity ; 2**31 ; -(2**31) ; 2**53 ; 1n ; -(2n**64n) ; true ; null ; undefined
            '' ; 'a' ; '1' ; 'é b' ; Symbol.iterator ; [] ; [2, 1] ; [1.5, , 'a'] ; ({a: 1}) ; ({valueOf() { return 2; }})
            ({length: 2, 0: 'a'}) ; new Number(1) ; new String('a') ; new Int8Array(2) ; /a/g ; x => x ; new Proxy([1], {})
            """);

    static final String[] OPERATORS = words("""
            a + b ; a - b ; a * b ; a / b ; a % b ; a ** b ; a << b ; a >> b ; a >>> b ; a & b ; a | b ; a ^ b
            a == b ; a === b ; a < b ; a <= b ; a > b ; a >= b ; a in b ; a instanceof b ; a[b] ; a[b] = 1 ; a[0] = b
            a[b]++ ; delete a[b] ; a.length = b ; [-a, +b] ; [~a, !b] ; [++a, b--] ; `${a}${b}` ; [...a, b] ; ({...a, [b]: 1})
            """);

    static final String[] GLOBALS = words("Math ; Number ; String ; Array ; BigInt ; JSON ; Object ; Reflect ; Date");

    static final String[] SAMPLES = words("""
            [3, 1, 2] ; [1.5, , 'a'] ; new String('a b') ; new Number(1.5) ; Object(5n) ; new Int8Array([3, 1]) ; /a/g
            new Float64Array(2) ; new Map([[1, 2]]) ; new Set([1]) ; new Date(0) ; new DataView(new ArrayBuffer(8))
            """);

    @TestFactory
    Stream<DynamicTest> operators() {
        return VerifierTests.of(GuestVerifier.forLanguage("js")
                .withValues("0", "-0", "1.5", "2**31", "1n", "null", "'1'", "[2, 1]")
                .withFunctions(2, "(a, b) => a + b", "(a, b) => a == b")
                .withBudget(10_000));
    }

    @Test
    void findsAWrongNumberInStockGraalJs() {
        assertThat(GuestVerifier.forLanguage("js")
                        .withValues("3", "1.5")
                        .withFunctions(2, "(a, b) => [-a, b]")
                        .withBudget(4_000)
                        .reportingTo(line -> {})
                        .run()
                        .faults())
                .anySatisfy(fault -> assertThat(fault.details())
                        .contains("gives (2)[-0, ", "order JSUnaryMinusNode.doInt")
                        .doesNotContain("doDouble"));
    }

    /** The rows of docs/guest-findings.md, with nothing of Lagotto. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (a, b) => [-a, b] | f(3, 0.5)         | f(1.5, 2)   | (2)[-1.5, 2]                    | (2)[-0, 2]
            (a, b) => a[b]    | f(undefined, /a/) | f(null, 1n) | Cannot read property '1' of null | Cannot convert undefined
            """)
    void aFindingRepeatsInAPlainContext(String function, String earlier, String call, String fresh, String after) {
        assertThat(lastAnswer("f = " + function, call)).contains(fresh);
        assertThat(lastAnswer("f = " + function, earlier, call)).contains(after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Math.f16round(1.5)", "new DataView(new ArrayBuffer(8)).getFloat16(0)"})
    @EnabledOnJre(JRE.JAVA_17)
    void aCrashRepeatsInAPlainContext(String call) {
        assertThat(lastAnswer(call)).contains("NoSuchMethodError");
    }

    private static String lastAnswer(String... lines) {
        String answer = "";
        try (Context context = Context.create("js")) {
            for (String line : lines) {
                try {
                    answer = context.eval("js", line).toString();
                } catch (PolyglotException e) {
                    answer = e.getMessage();
                }
            }
        }
        return answer;
    }

    public static void main(String[] args) {
        GuestVerifier verifier = GuestVerifier.forLanguage("js").withValues(VALUES);
        for (String operator : OPERATORS) {
            verifier.withFunctions(2, "(a, b) => " + operator);
        }
        for (String global : GLOBALS) {
            verifier.withListedMembersOf(2, global, "Object.getOwnPropertyNames(" + global + ")");
        }
        for (String sample : SAMPLES) {
            verifier.withListedMembersOf(
                    2, sample, "Object.getOwnPropertyNames(Object.getPrototypeOf(" + sample + "))");
        }
        System.out.println(verifier.withBudget(20_000)
                .withTimeLimit(Duration.ofMinutes(10))
                .run());
    }

    private static String[] words(String list) {
        return list.strip().split(" ; |\n");
    }
}
