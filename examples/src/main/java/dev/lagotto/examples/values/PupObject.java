package dev.lagotto.examples.values;

import com.oracle.truffle.api.interop.TruffleObject;

/** An immutable object. */
public final class PupObject implements TruffleObject {
    public final Shape shape;
    private final Object[] values;

    PupObject(Shape shape, Object[] values) {
        this.shape = shape;
        this.values = values;
    }

    public Object get(int slot) {
        return values[slot];
    }

    @Override
    public String toString() {
        return "object " + shape;
    }
}
