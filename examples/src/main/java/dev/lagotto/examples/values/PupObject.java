package dev.lagotto.examples.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import java.util.Arrays;

/** An immutable object. */
@ExportLibrary(InteropLibrary.class)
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

    @ExportMessage
    @TruffleBoundary
    String toDisplayString(boolean allowSideEffects) {
        return this + " with " + Arrays.toString(values);
    }

    @Override
    public String toString() {
        return "object " + shape;
    }
}
