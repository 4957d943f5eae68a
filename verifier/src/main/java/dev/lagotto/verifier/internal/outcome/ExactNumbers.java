package dev.lagotto.verifier.internal.outcome;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Compares numbers of any box by their exact values. NaN equals itself, and -0.0 differs from 0.0. */
final class ExactNumbers {
    private ExactNumbers() {}

    static boolean isFloat(Number number) {
        return number instanceof Double
                || number instanceof Float
                || (number instanceof BigDecimal decimal
                        && decimal.stripTrailingZeros().scale() > 0);
    }

    static boolean haveSameValue(Number one, Number other) {
        if (isPrimitiveInteger(one) && isPrimitiveInteger(other)) {
            return one.longValue() == other.longValue();
        } else if (Double.compare(one.doubleValue(), other.doubleValue()) != 0) {
            return false;
        }
        BigDecimal left = exact(one);
        BigDecimal right = exact(other);
        if (left == null || right == null) {
            return left == null && right == null;
        }
        return left.compareTo(right) == 0;
    }

    private static boolean isPrimitiveInteger(Number number) {
        return number instanceof Integer || number instanceof Long || number instanceof Short || number instanceof Byte;
    }

    private static @Nullable BigDecimal exact(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        } else if (number instanceof BigInteger whole) {
            return new BigDecimal(whole);
        } else if (isPrimitiveInteger(number)) {
            return BigDecimal.valueOf(number.longValue());
        }
        return Double.isFinite(number.doubleValue()) ? new BigDecimal(number.doubleValue()) : null;
    }
}
