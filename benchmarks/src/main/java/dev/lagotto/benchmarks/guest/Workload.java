package dev.lagotto.benchmarks.guest;

import java.util.List;
import java.util.stream.Stream;

/** What both sides search. No input hangs and no answer holds an address, since the loop could bear neither. */
final class Workload {
    static final String PRELUDE = "import math, cmath";

    static final List<String> VALUES = List.of(
            "0",
            "1",
            "-3",
            "True",
            "False",
            "1.5",
            "-0.0",
            "float('nan')",
            "1j",
            "None",
            "''",
            "'a b'",
            "b'a'",
            "bytearray(b'a')",
            "[]",
            "[1, 2]",
            "(1, 'a')",
            "{1}",
            "{'a': 1}",
            "range(3)");

    static final List<String> FUNCTIONS = Stream.of(
                    each("a %s b", "+ - * / // % ** << >> & | ^ == != < <= > >= in"),
                    each("%s", "a[b] a[b:] a[:b] a[::b]"),
                    each(
                            "math.%s(a, b)",
                            "atan2 comb copysign dist fmod gcd hypot isclose lcm ldexp log nextafter perm pow"),
                    each("cmath.%s(a, b)", "isclose log rect"),
                    each("%s(a, b)", "bytes bytearray complex divmod format int max min pow range round str sum"),
                    each("a.%s(b)", """
                            append center count decode encode endswith expandtabs extend find get hex index intersection
                            issubset join ljust lstrip partition pop remove removeprefix rfind rsplit split splitlines
                            startswith strip to_bytes translate union update zfill"""))
            .flatMap(functions -> functions)
            .toList();

    private Workload() {}

    private static Stream<String> each(String form, String words) {
        return Stream.of(words.split("\\s+")).map(word -> "lambda a, b: " + form.replace("%s", word));
    }
}
