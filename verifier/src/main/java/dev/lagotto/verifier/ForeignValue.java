package dev.lagotto.verifier;

import com.oracle.truffle.api.interop.TruffleObject;
import dev.lagotto.verifier.internal.foreign.ForeignLibrary;

/**
 * Immutable objects of another language, as a node meets them through interop. Each has a class of its own, so that
 * together they overflow a cached library. Only those named {@code MIXED_} share one, which catches a cache that takes
 * the class for the kind of value.
 */
public enum ForeignValue implements TruffleObject {
    /** A foreign null. */
    NULL {},
    /** A read-only array of 1, 2 and 3. */
    ARRAY {},
    /** A function that returns 42 for any arguments. */
    EXECUTABLE {},
    /** The number 42 in a box. */
    BOXED_INT {},
    /** The number 0.5 in a box. */
    BOXED_DOUBLE {},
    /** The string "a" in a box. */
    BOXED_STRING {},
    /** The boolean true in a box. */
    BOXED_BOOLEAN {},
    /** An object with one read-only member, {@code x}, whose value is 42. */
    MEMBERS {},
    /** The number 3 in a box. Its export has state, so with {@code -ea} its library fails unless it is adopted. */
    STATEFUL {},
    /** A foreign null. */
    MIXED_NULL,
    /** The number 7 in a box. */
    MIXED_INT,
    /** The number 2.5 in a box. */
    MIXED_DOUBLE,
    /** The number 2<sup>64</sup> + 1 in a box. */
    MIXED_BIG_INTEGER,
    /** The string "bc" in a box. */
    MIXED_STRING,
    /** The boolean false in a box. */
    MIXED_BOOLEAN,
    /** A read-only array of 4 and 5. */
    MIXED_ARRAY,
    /** A function that returns 42, is also an array of 6 alone, and has the member {@code x}. */
    MIXED_OBJECT;

    static {
        ForeignLibrary.register(ForeignValue.class);
    }
}
