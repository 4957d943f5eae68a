package dev.lagotto.verifier;

import com.oracle.truffle.api.strings.TruffleString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Several values as one. Pass sets to {@link NodeVerifier#withValues}, mixed freely with single values. */
public final class ValueSet {
    private static final List<String> STRINGS =
            List.of("", "a", "ab", " ", "0", "-1", "1.5", "\0", "\u00e9", "\u20ac", "\ud83d\ude00", "a".repeat(40));

    private final List<@Nullable Object> values;

    private ValueSet(Collection<?> values) {
        this.values = flatten(values.toArray());
    }

    /** {@return a set of the given values} */
    public static ValueSet of(Collection<?> values) {
        return new ValueSet(values);
    }

    /** {@return one value that is made anew for each call} Use it for a value that the node mutates. */
    public static ValueSet fresh(Supplier<?> supplier) {
        return new ValueSet(List.of(new SuppliedValue(Objects.requireNonNull(supplier, "supplier"))));
    }

    /** {@return the ints from {@code first} up to but not including {@code end}} Use it to overflow a large cache. */
    public static ValueSet range(int first, int end) {
        List<Integer> values = new ArrayList<>();
        for (int value = first; value < end; value++) {
            values.add(value);
        }
        return new ValueSet(values);
    }

    /** {@return ints around zero, around the shift width, and at both ends} */
    public static ValueSet intEdges() {
        return new ValueSet(List.of(0, 1, -1, 2, 31, 32, 65_536, Integer.MAX_VALUE, Integer.MIN_VALUE));
    }

    /** {@return small longs, those just outside int, the first that no double holds, and both ends} */
    public static ValueSet longEdges() {
        return new ValueSet(
                List.of(0L, 1L, -1L, 1L << 31, -(1L << 31) - 1, (1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE));
    }

    /** {@return both zeros, fractions, whole numbers at the ends of int and long, the extremes, and NaN} */
    public static ValueSet doubleEdges() {
        return new ValueSet(List.of(
                0.0,
                -0.0,
                1.0,
                0.5,
                -1.5,
                0x1p31,
                0x1p53,
                0x1p63,
                Double.MIN_VALUE,
                Double.MAX_VALUE,
                Double.POSITIVE_INFINITY,
                Double.NEGATIVE_INFINITY,
                Double.NaN));
    }

    /** {@return the int, long and double edges together} */
    public static ValueSet numericEdges() {
        return new ValueSet(List.of(intEdges(), longEdges(), doubleEdges()));
    }

    /** {@return Java strings: empty, blank, numeric, long, and with characters of each width} */
    public static ValueSet strings() {
        return new ValueSet(STRINGS);
    }

    /** {@return the {@link #strings()} as UTF-16 Truffle strings} */
    public static ValueSet truffleStrings() {
        return truffleStrings(TruffleString.Encoding.UTF_16);
    }

    /** {@return the {@link #strings()} as Truffle strings in the given encoding} */
    public static ValueSet truffleStrings(TruffleString.Encoding encoding) {
        return new ValueSet(STRINGS.stream()
                .map(text -> TruffleString.fromJavaStringUncached(text, encoding))
                .toList());
    }

    /** {@return every {@link ForeignValue}} */
    public static ValueSet foreign() {
        return new ValueSet(Arrays.asList(ForeignValue.values()));
    }

    /** A null array is what Java passes for a lone {@code null} argument. */
    static List<@Nullable Object> flatten(@Nullable Object @Nullable [] values) {
        List<@Nullable Object> flat = new ArrayList<>();
        for (Object value : values == null ? new Object[1] : values) {
            if (value instanceof ValueSet set) {
                flat.addAll(set.values);
            } else {
                flat.add(value);
            }
        }
        return flat;
    }
}
