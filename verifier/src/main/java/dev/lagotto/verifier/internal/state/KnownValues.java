package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.strings.AbstractTruffleString;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.InstanceFields;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.IdentityHashMap;

/** Hashes the objects that a node holds but whose fields do not matter: plain values, and objects shared by all nodes. */
final class KnownValues {
    static final long UNKNOWN = Long.MIN_VALUE + 1;

    private final IdentityHashMap<Object, Long> shared = new IdentityHashMap<>();

    /** From now on, the object counts by its identity. */
    void share(Object object) {
        shared.putIfAbsent(object, Hashes.mix(1, shared.size()));
    }

    void forget() {
        shared.clear();
    }

    /** Whole numbers hash in order, so that a counter in a box is seen to count. */
    long hash(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return salt(value) + Double.doubleToLongBits(((Number) value).doubleValue());
        } else if (value instanceof BigInteger || value instanceof BigDecimal) {
            return salt(value) + value.hashCode();
        } else if (value instanceof Number number && InstanceFields.isJdk(value.getClass())) {
            return salt(value)
                    + number.longValue()
                    + Double.doubleToLongBits(number.doubleValue() - number.longValue());
        } else if (value instanceof Boolean || value instanceof Character) {
            return salt(value) + value.hashCode();
        } else if (value instanceof String text) {
            return hash(text);
        } else if (value instanceof Enum || value instanceof Class) {
            share(value);
        }
        Long identity = shared.get(value);
        if (identity == null) {
            return value instanceof AbstractTruffleString ? hash(value.toString()) + 1 : UNKNOWN;
        }
        return identity;
    }

    static long hash(String text) {
        long hash = 2;
        for (int i = 0; i < text.length(); i++) {
            hash = Hashes.mix(hash, text.charAt(i));
        }
        return hash;
    }

    private static long salt(Object value) {
        return (long) value.getClass().getName().hashCode() << 24;
    }
}
