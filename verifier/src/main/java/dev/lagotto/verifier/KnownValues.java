package dev.lagotto.verifier;

import com.oracle.truffle.api.Assumption;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Hashes the objects that a node holds but whose fields do not matter: plain values, and objects shared by all nodes. */
final class KnownValues {
    static final long UNKNOWN = Long.MIN_VALUE + 1;

    private final IdentityHashMap<Object, Long> shared = new IdentityHashMap<>();

    /** From now on, the object counts by its identity. */
    void share(@Nullable Object object) {
        if (object != null) {
            shared.putIfAbsent(object, StateReader.mix(1, shared.size()));
        }
    }

    /** Whole numbers hash in order, so that a counter in a box is seen to count. */
    long hash(@Nullable Object value) {
        if (value == null) {
            return 0;
        } else if (value instanceof Double || value instanceof Float) {
            return salt(value) + Double.doubleToLongBits(((Number) value).doubleValue());
        } else if (value instanceof Number number && StateField.isJdk(value.getClass())) {
            return salt(value)
                    + number.longValue()
                    + Double.doubleToLongBits(number.doubleValue() - number.longValue());
        } else if (value instanceof Boolean || value instanceof Character) {
            return salt(value) + value.hashCode();
        } else if (value instanceof String text) {
            long hash = 2;
            for (int i = 0; i < text.length(); i++) {
                hash = StateReader.mix(hash, text.charAt(i));
            }
            return hash;
        } else if (value instanceof Enum || value instanceof Class) {
            share(value);
        }
        Long identity = shared.get(value);
        return identity == null ? UNKNOWN : identity;
    }

    /** What can be learned of an object whose fields are closed. Order is left out: it may follow identity hashes. */
    long content(Object value) {
        if (value instanceof Assumption assumption) {
            return assumption.isValid() ? 1 : 2;
        } else if (!StateField.isJdk(value.getClass())) {
            return 0;
        } else if (value instanceof Map<?, ?> map) {
            return StateReader.mix(content(map.keySet()), content(map.values()));
        } else if (value instanceof Collection<?> elements) {
            long sum = 0;
            for (Object element : elements.toArray()) {
                sum += StateReader.mix(3, hash(element));
            }
            return sum;
        }
        return value instanceof CharSequence || value instanceof AtomicBoolean ? hash(value.toString()) : 0;
    }

    static boolean isImmutable(Object value) {
        return value instanceof String || (value instanceof Number && value instanceof Comparable);
    }

    private static long salt(Object value) {
        return (long) value.getClass().getName().hashCode() << 24;
    }
}
