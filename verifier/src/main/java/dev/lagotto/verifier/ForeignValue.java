package dev.lagotto.verifier;

import com.oracle.truffle.api.interop.TruffleObject;

/**
 * Immutable objects of another language, as a node meets them through interop. Each has a class of its own, so that
 * together they overflow a cached library.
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
    MEMBERS {};

    static {
        ForeignLibrary.register();
    }
}
