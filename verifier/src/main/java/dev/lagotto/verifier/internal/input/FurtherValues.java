package dev.lagotto.verifier.internal.input;

import com.oracle.truffle.api.strings.TruffleString;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes up more values of a type, to fill a cache that the user's values do not. */
public final class FurtherValues {
    private FurtherValues() {}

    /** The value so many steps on from the given one, or null if Lagotto cannot count in its type. */
    public static @Nullable Object after(@Nullable Object value, int steps) {
        if (value instanceof Integer number) {
            return number + steps;
        } else if (value instanceof Long number) {
            return number + steps;
        } else if (value instanceof Double number) {
            return (Math.abs(number) < 1e9 ? number : 0) + steps;
        } else if (value instanceof Float number) {
            return (Math.abs(number) < 1e6 ? number : 0) + steps;
        } else if (value instanceof Short number) {
            return (short) (number + steps);
        } else if (value instanceof Byte number) {
            return (byte) (number + steps);
        } else if (value instanceof Character letter) {
            return (char) (letter + steps);
        } else if (value instanceof Boolean truth) {
            return steps == 1 ? !truth : null;
        } else if (value instanceof BigInteger number) {
            return number.add(BigInteger.valueOf(steps));
        } else if (value instanceof String text) {
            return (text + "x".repeat(steps)).intern();
        } else if (value instanceof TruffleString text) {
            return TruffleString.fromJavaStringUncached(text + "x".repeat(steps), encodingOf(text));
        } else if (value instanceof Enum<?> constant) {
            Object[] all = constant.getDeclaringClass().getEnumConstants();
            return steps < all.length ? all[(Arrays.asList(all).indexOf(constant) + steps) % all.length] : null;
        }
        return null;
    }

    /** For a parameter that none of the values fits: all that it can be, or the ints among them in its wider type. */
    public static List<Object> ofType(Class<?> type, List<@Nullable Object> values) {
        if (type == boolean.class) {
            return List.of(false, true);
        } else if (type.isEnum()) {
            return List.of((Object[]) type.getEnumConstants());
        }
        List<Object> widened = new ArrayList<>();
        for (Object value : values) {
            if (value instanceof Integer number && (type == long.class || type == double.class)) {
                widened.add(type == long.class ? (Object) number.longValue() : (Object) number.doubleValue());
            }
        }
        return widened;
    }

    /** Plain text fits several. The further values are as plain as the one that they come from. */
    public static TruffleString.Encoding encodingOf(TruffleString text) {
        return Stream.concat(
                        Stream.of(TruffleString.Encoding.UTF_16, TruffleString.Encoding.UTF_8),
                        Arrays.stream(TruffleString.Encoding.values()))
                .filter(text::isCompatibleToUncached)
                .findFirst()
                .orElseThrow();
    }
}
