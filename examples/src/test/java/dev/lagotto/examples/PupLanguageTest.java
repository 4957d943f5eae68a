package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.graalvm.polyglot.Context;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Pup computes. The other tests are about how it specializes. */
class PupLanguageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 2 * 3 - -4                                                           | 11
            2147483647 + 1                                                           | 2147483648
            65536 * 65536 - 1                                                        | 4294967295
            "n = " + (1 + 2) + ", " + (1 < 2)                                        | n = 3, true
            let p = {x: 3, y: 4}; p.x * p.y                                          | 12
            let i = 0; while i < 5 { let i = i + 2 } i # a comment                   | 6
            fun fib(n) { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } } fib(10)   | 55
            fun twice(f, x) { f(f(x)) } fun square(x) { x * x } twice(square, 3)     | 81
            """)
    void evaluates(String program, String result) {
        try (Context context = Context.create("pup")) {
            assertThat(context.eval("pup", program)).hasToString(result);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4294967296 * 4294967296  | integer overflow
            {x: 1}.y                 | no property y in {x}
            1(2)                     | only functions can be called
            (1 + 2                   | Unnamed:1: expected ) but found the end
            if 1 < 2 { nope }        | Unnamed:1: expected a value or a known name but found nope
            """)
    void reportsErrors(String program, String message) {
        try (Context context = Context.create("pup")) {
            assertThatThrownBy(() -> context.eval("pup", program)).hasMessage(message);
        }
    }
}
