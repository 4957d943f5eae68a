package dev.lagotto.benchmarks.guest;

import java.util.List;
import java.util.stream.Stream;

/** What both sides search. No input hangs and no answer holds an address, since the loop could bear neither. */
enum Workload {
    OPERATORS("import math, cmath", """
            0 ; 1 ; -3 ; True ; False ; 1.5 ; -0.0 ; float('nan') ; 1j ; None ; '' ; 'a b' ; b'a' ; bytearray(b'a') ; []
            [1, 2] ; (1, 'a') ; {1} ; {'a': 1} ; range(3)""", """
            a %s b : + - * / // % ** << >> & | ^ == != < <= > >= in
            %s : a[b] a[b:] a[:b] a[::b]
            math.%s(a, b) : atan2 comb copysign dist fmod gcd hypot isclose lcm ldexp log nextafter perm pow
            cmath.%s(a, b) : isclose log rect
            %s(a, b) : bytes bytearray complex divmod format int max min pow range round str sum
            a.%s(b) : append center count decode encode endswith expandtabs extend find get hex index intersection
            a.%s(b) : issubset join ljust lstrip partition pop remove removeprefix rfind rsplit split splitlines
            a.%s(b) : startswith strip to_bytes translate union update zfill"""),

    LIBRARY("import binascii, cmath, itertools, math, zlib, _operator, _struct\nclass Int(int): pass", """
            0 ; 2 ; -1 ; Int(7) ; True ; 0.5 ; float('inf') ; float('nan') ; 2j ; None ; 'i' ; '12' ; b'' ; b'1234'
            bytearray(b'12') ; [0.5] ; (1, 2) ; frozenset() ; {1: 2} ; slice(1)""", """
            [cmath.%s(x) for x in (a, b)] : acos acosh asin atan cos exp isfinite isinf isnan log10 phase polar sqrt tan
            [math.%s(x) for x in (a, b)] : acos ceil erf exp factorial floor frexp fsum gamma isqrt log2 modf sqrt trunc
            [%s(x) for x in (a, b)] : abs all any ascii bin bool chr dict float hex len list oct ord sorted tuple
            _operator.%s(a, b) : add and_ concat contains countOf eq floordiv getitem iadd iand imul indexOf ior ixor
            _operator.%s(a, b) : length_hint lshift lt mod mul or_ pow rshift sub truediv xor
            binascii.%s(a, b) : b2a_hex crc32 crc_hqx hexlify
            zlib.%s(a, b) : adler32 compress crc32 decompress
            _struct.%s(a, b) : pack unpack unpack_from
            list(%s(a, b)) : enumerate filter map zip
            list(itertools.%s(a, b)) : accumulate batched chain combinations compress islice permutations product
            a.__%s__(b) : contains divmod format getitem mod mul pow rdivmod rmul round rpow rsub
            'a b'.%s(a, b) : center count endswith find index ljust replace rsplit split startswith
            b'a b'.%s(a, b) : count decode endswith find hex index replace rsplit split translate
            bytearray(b'ab').%s(a, b) : __setitem__ count insert
            [3, 1].%s(a, b) : __setitem__ index insert
            {1: 2}.%s(a, b) : fromkeys get pop setdefault""");

    final String prelude;
    private final String values;
    private final String forms;

    /** Each line of the forms has the body of a function, and the words to put in it. */
    Workload(String prelude, String values, String forms) {
        this.prelude = prelude;
        this.values = values;
        this.forms = forms;
    }

    List<String> arguments() {
        return List.of(values.split(" ; |\n"));
    }

    List<String> functions() {
        return forms.lines()
                .map(line -> line.split(" : "))
                .flatMap(
                        parts -> Stream.of(parts[1].split(" ")).map(word -> "lambda a, b: " + parts[0].formatted(word)))
                .toList();
    }
}
