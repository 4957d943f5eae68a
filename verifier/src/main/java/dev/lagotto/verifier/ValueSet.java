package dev.lagotto.verifier;

import com.oracle.truffle.api.strings.TruffleString;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.foreign.ForeignFunction;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.input.JavaText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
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
        return new ValueSet(List.of(Given.fresh(Objects.requireNonNull(supplier, "supplier"))));
    }

    /** {@return one value, or a set of one, that reports and replays call by a name} */
    public static ValueSet named(String name, @Nullable Object value) {
        List<@Nullable Object> one = flatten(new Object[] {value});
        if (one.size() != 1) {
            throw new MisuseException("The name " + name + " is for one value, and this set has " + one.size() + ".");
        }
        return new ValueSet(List.of(Given.named(Objects.requireNonNull(name, "name"), one.get(0))));
    }

    /**
     * {@return one value that runs the node again while the node uses it} It is made anew for each call, as in {@code
     * reentrant(again -> new Lazy(() -> again.call(1)))}.
     */
    public static ValueSet reentrant(Function<Reentry, ?> maker) {
        return new ValueSet(List.of(Given.reentrant(Objects.requireNonNull(maker, "maker"))));
    }

    /** {@return one foreign function that runs the node again with these arguments, and returns its result} */
    public static ValueSet callback(@Nullable Object... arguments) {
        @Nullable Object[] inner = flatten(arguments).toArray();
        return named(
                "callback" + JavaText.show(inner),
                reentrant(again -> new ForeignFunction(unused -> again.call(inner))));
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

    /** {@return {@code BigInteger}s: small ones, those at and just outside the ends of long, and one past every double} */
    public static ValueSet bigIntegers() {
        BigInteger pastLong = BigInteger.ONE.shiftLeft(63);
        return new ValueSet(List.of(
                BigInteger.ZERO,
                BigInteger.ONE,
                BigInteger.ONE.negate(),
                pastLong.subtract(BigInteger.ONE),
                pastLong,
                pastLong.negate(),
                pastLong.negate().subtract(BigInteger.ONE),
                BigInteger.ONE.shiftLeft(64).add(BigInteger.ONE),
                BigInteger.ONE.shiftLeft(1024)));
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

    /** {@return the number of values} */
    public int size() {
        return values.size();
    }

    /** {@return a value as a call receives it} One from {@link #fresh} is made anew, and a polyglot one stays wrapped. */
    public @Nullable Object get(int index) {
        return values.get(index) instanceof Given given ? given.outsideTheVerifier() : values.get(index);
    }

    /** A null array is what Java passes for a lone {@code null} argument. */
    static List<@Nullable Object> flatten(@Nullable Object @Nullable [] values) {
        List<@Nullable Object> flat = new ArrayList<>();
        for (Object value : values == null ? new Object[1] : values) {
            if (value instanceof ValueSet set) {
                flat.addAll(set.values);
            } else {
                flat.add(value instanceof Value polyglot ? Given.polyglot(polyglot) : value);
            }
        }
        return flat;
    }
}
