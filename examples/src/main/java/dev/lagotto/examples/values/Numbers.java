package dev.lagotto.examples.values;

import com.oracle.truffle.api.dsl.ImplicitCast;
import com.oracle.truffle.api.dsl.TypeSystem;

/** Pup has one kind of integer, which is an {@code int} or a {@code long} inside. */
@TypeSystem
public abstract class Numbers {
    protected Numbers() {}

    @ImplicitCast
    public static long widen(int value) {
        return value;
    }

    public static Object narrow(long value) {
        if ((int) value == value) {
            return (int) value;
        }
        return value;
    }
}
