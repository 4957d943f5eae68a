package dev.lagotto.compatibility;

import dev.lagotto.verifier.GuestVerifier;
import java.time.Duration;
import java.util.stream.Stream;

/** Searches stock GraalPy for order faults and internal errors. Copy it, and add your own modules. */
public final class PythonSearch {
    static final String PRELUDE = """
            import array, binascii, builtins, cmath, itertools, math, pyexpat, time, zlib, _codecs, _collections, _csv
            import _io, _lzma, _multibytecodec, _operator, _struct, _typing, _weakref
            class Int(int): pass
            class Float(float): pass
            class Str(str): pass
            class Index: __index__ = lambda self: 2; __repr__ = lambda self: 'Index()'
            class Real: __float__ = lambda self: 2.5; __repr__ = lambda self: 'Real()'
            """;

    static final String[] VALUES = list("""
            0 ; 1 ; -1 ; 3 ; True ; False ; 2**40 ; 2**64 ; Int(2) ; Index() ; 1.5 ; -0.0 ; float('nan') ; Real() ; 1j
            None ; '' ; 'a' ; '\\xe9 b' ; Str('a') ; b'a' ; bytearray(b'ab') ; [] ; [1, 2] ; ['a'] ; (1, 2) ; {1} ; {'a': 1}
            range(3) ; slice(1, None) ; int""");

    static final String[] OPERATORS = list("""
            a + b ; a - b ; a * b ; a / b ; a // b ; a % b ; a ** b ; a << b ; a >> b ; a & b ; a | b ; a ^ b ; a == b
            a != b ; a < b ; a <= b ; a > b ; a >= b ; a in b ; a[b] ; a[b:] ; a[:b] ; a[::b] ; f'{a:{b}}'""");

    static final String[] WITH_THREE = list("""
            a[b:c] ; pow(a, b, c) ; range(a, b, c) ; str(a, b, c) ; type(a, b, c) ; max(a, b, key=c) ; math.hypot(a, b, c)
            'a b'.find(a, b, c) ; b'a b'.find(a, b, c) ; b'a b'.replace(a, b, c) ; [1, 3].index(a, b, c)""");

    static final String[] MODULES = list("""
            math ; cmath ; builtins ; itertools ; binascii ; pyexpat ; time ; zlib ; _codecs ; _collections ; _csv ; _io
            _lzma ; _multibytecodec ; _operator ; _struct ; _typing ; _weakref""");

    static final String[] SAMPLES = list("""
            Int(5) ; Float(1.5) ; Str('a b') ; b'a b' ; bytearray(b'a b') ; [3, 1, 2] ; {1, 'a'} ; {'a': 1} ; range(1, 9, 2)
            memoryview(b'ab') ; array.array('i', [1, 2]) ; _collections.deque([1, 2]) ; _struct.Struct('i') ; property()
            _io.StringIO('a b') ; _io.BytesIO(b'a b') ; _io.BufferedReader(_io.BytesIO(b'a b')) ; zlib.compressobj()
            _io.BufferedWriter(_io.BytesIO()) ; _io.IncrementalNewlineDecoder(None, True) ; pyexpat.ParserCreate()
            itertools.permutations([1]) ; itertools.combinations([1], 1) ; itertools.product([1]) ; ValueError(1)""");

    /** Those that every object has are left out. */
    static final String MEMBERS =
            "[name for name in dir(%s) if name not in dir(object) or name in ('__format__', '__init__')]";

    public static void main(String[] args) {
        GuestVerifier verifier = GuestVerifier.forLanguage("python")
                .withPrelude(PRELUDE)
                .withValues(VALUES)
                .withFunctions(2, lambdas("a, b", OPERATORS))
                .withFunctions(3, lambdas("a, b, c", WITH_THREE))
                .withMembersOf(2, MODULES)
                .skippingFunctions("builtins.open", "builtins.input", "builtins.breakpoint", "_io.open", "time.sleep");
        for (String sample : SAMPLES) {
            verifier.withListedMembersOf(2, sample, MEMBERS.formatted(sample));
        }
        System.out.println(verifier.withBudget(20_000)
                .withTimeLimit(Duration.ofSeconds(Long.getLong("seconds", 570)))
                .run());
    }

    private static String[] lambdas(String parameters, String[] bodies) {
        return Stream.of(bodies)
                .map(body -> "lambda " + parameters + ": " + body)
                .toArray(String[]::new);
    }

    private static String[] list(String text) {
        return text.split(" ; |\n");
    }
}
