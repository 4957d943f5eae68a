package dev.lagotto.compatibility;

import dev.lagotto.verifier.GuestVerifier;
import java.time.Duration;
import java.util.stream.Stream;

/** Searches stock GraalPy for order faults and internal errors. Copy it, and add your own modules. */
public final class PythonSearch {
    static final String PRELUDE = """
            import array, binascii, builtins, cmath, collections, itertools, math, operator, struct, unicodedata
            class Int(int): pass
            class Str(str): pass
            class Index: __index__ = lambda self: 2; __repr__ = lambda self: 'Index()'
            class Real: __float__ = lambda self: 2.5; __repr__ = lambda self: 'Real()'
            """;

    static final String[] VALUES = words("""
            0 | 1 | -1 | 3 | True | False | 2**40 | 2**64 | Int(2) | Index() | 1.5 | -0.0 | float('nan') | Real() | 1j | None
            '' | 'a' | 'é b' | Str('a') | b'a' | bytearray(b'ab') | [] | [1, 2] | ['a'] | (1, 2) | {1} | {'a': 1} | range(3)
            slice(1, None) | int
            """);

    static final String[] OPERATORS = words("""
            a + b | a - b | a * b | a / b | a // b | a % b | a ** b | a << b | a >> b | a & b | a|b | a ^ b | a == b | a != b
            a < b | a <= b | a > b | a >= b | a in b | a[b] | a[b:] | a[:b] | a[::b] | f'{a:{b}}'
            """);

    static final String[] SAMPLES = words("""
            Int(5) | Str('a b') | b'a b' | bytearray(b'a b') | [3, 1, 2] | (1, 'a') | {1, 'a'} | {'a': 1} | range(1, 9, 2)
            memoryview(b'ab') | array.array('i', [1, 2]) | collections.deque([1, 2]) | __import__('io').BytesIO(b'a b')
            __import__('io').StringIO('a b') | slice(1, 5) | collections.OrderedDict(a=1)
            """);

    static final String[] MODULES =
            words("math | cmath | builtins | operator | itertools | binascii | struct | unicodedata | int | float");

    static GuestVerifier python() {
        return GuestVerifier.forLanguage("python").withPrelude(PRELUDE).withValues(VALUES);
    }

    static GuestVerifier everything() {
        return python().withFunctions(2, lambdas(OPERATORS))
                .withMembersOf(2, MODULES)
                .withMembersOf(2, SAMPLES)
                .withBudget(20_000);
    }

    public static void main(String[] args) {
        System.out.println(everything().withTimeLimit(Duration.ofMinutes(10)).run());
    }

    static String[] lambdas(String... bodies) {
        return Stream.of(bodies).map(body -> "lambda a, b: " + body).toArray(String[]::new);
    }

    private static String[] words(String list) {
        return list.strip().split(" \\| |\n");
    }
}
