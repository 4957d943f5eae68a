package dev.lagotto.verifier;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.strings.AbstractTruffleString;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a result into what a guest would see. Numbers, strings and booleans become one canonical value each. An array
 * becomes a list of its length and its elements. All else is {@link Opaque}.
 */
final class GuestValues {
    /** Guest arrays can be sparse and endless, so only this many elements of an interop array are read. */
    private static final int INTEROP_ELEMENTS = 100_000;

    private static final int NESTING = 200;
    private static final int DOUBLE_BITS = 53;

    private final List<Object> enclosingArrays = new ArrayList<>();

    private GuestValues() {}

    private enum Marker {
        NULL,
        CYCLE
    }

    /** An object that compares by {@code equals}. */
    record Opaque(Object value) {}

    static Object of(@Nullable Object value) throws InteropException {
        Object simple = simple(value);
        return simple != null ? simple : new GuestValues().convert(value);
    }

    private static @Nullable Object simple(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        } else if (value instanceof Long || value instanceof Boolean || value instanceof String) {
            return value;
        } else if (value instanceof Double || value instanceof Float) {
            return number(((Number) value).doubleValue());
        }
        return value == null ? Marker.NULL : null;
    }

    private Object convert(@Nullable Object value) throws InteropException {
        Object simple = simple(value);
        if (simple != null || value == null) {
            return simple == null ? Marker.NULL : simple;
        } else if (value instanceof Character || value instanceof AbstractTruffleString) {
            return value.toString();
        } else if (value instanceof TruffleObject) {
            return interop(value);
        } else if (value instanceof CharSequence) {
            return value.toString();
        } else if (value instanceof BigInteger whole) {
            return number(whole);
        } else if (value instanceof BigDecimal decimal) {
            return number(decimal);
        }
        return value.getClass().isArray() ? elements(value, null) : new Opaque(value);
    }

    private Object interop(Object value) throws InteropException {
        InteropLibrary interop = InteropLibrary.getUncached(value);
        if (interop.fitsInLong(value)) {
            return interop.asLong(value);
        } else if (interop.fitsInDouble(value)) {
            return number(interop.asDouble(value));
        } else if (interop.fitsInBigInteger(value)) {
            return number(interop.asBigInteger(value));
        } else if (interop.isString(value)) {
            return interop.asString(value);
        } else if (interop.isBoolean(value)) {
            return interop.asBoolean(value);
        }
        return interop.hasArrayElements(value) ? elements(value, interop) : new Opaque(value);
    }

    private Object elements(Object array, @Nullable InteropLibrary interop) throws InteropException {
        for (int i = 0; i < enclosingArrays.size(); i++) {
            if (enclosingArrays.get(i) == array) {
                return List.of(Marker.CYCLE, i);
            }
        }
        if (enclosingArrays.size() == NESTING) {
            return new Opaque(array);
        }
        enclosingArrays.add(array);
        long length = interop == null ? Array.getLength(array) : interop.getArraySize(array);
        List<Object> elements = new ArrayList<>();
        elements.add(length);
        for (int i = 0; i < length && (interop == null || i < INTEROP_ELEMENTS); i++) {
            if (interop == null) {
                elements.add(convert(Array.get(array, i)));
            } else {
                elements.add(
                        convert(interop.isArrayElementReadable(array, i) ? interop.readArrayElement(array, i) : null));
            }
        }
        enclosingArrays.remove(enclosingArrays.size() - 1);
        return elements;
    }

    /** A Long if one holds it, else a Double, whose equals has NaN equal to itself and -0.0 apart from 0.0. */
    private static Object number(double value) {
        long whole = (long) value;
        boolean exact = whole != Long.MAX_VALUE && Double.compare((double) whole, value) == 0;
        return exact ? (Object) whole : (Object) value;
    }

    private static Object number(BigInteger value) {
        if (value.bitLength() < Long.SIZE) {
            return value.longValue();
        }
        int significant = value.abs().bitLength() - value.getLowestSetBit();
        return significant <= DOUBLE_BITS && Double.isFinite(value.doubleValue())
                ? (Object) value.doubleValue()
                : value;
    }

    private static Object number(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        if (stripped.scale() <= 0) {
            return number(stripped.toBigInteger());
        }
        double nearest = value.doubleValue();
        boolean exact = Double.isFinite(nearest) && new BigDecimal(nearest).compareTo(value) == 0;
        return exact ? (Object) nearest : stripped;
    }
}
