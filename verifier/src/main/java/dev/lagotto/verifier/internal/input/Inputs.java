package dev.lagotto.verifier.internal.input;

import dev.lagotto.introspection.MisuseException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The argument lists in scope, numbered. Each is stored as one number, with a digit for each argument. */
public final class Inputs {
    private static final int LIMIT = 3_000_000;

    private final @Nullable Object[][] columns;

    /** Ascending. */
    private final int[] codes;

    /** Inputs that are written out. Their numbers follow those of the combinations. */
    private final List<@Nullable Object[]> listed = new ArrayList<>();

    private final int size;

    private Inputs(@Nullable Object[][] columns, int[] codes, List<@Nullable Object[]> rows) {
        this.columns = columns;
        this.codes = codes;
        this.listed.addAll(rows);
        this.size = codes.length + rows.size();
    }

    /** Every combination of the values, one from each list, that is not excluded. */
    public static Inputs combining(
            List<? extends List<? extends @Nullable Object>> values, List<Exclusion> exclusions) {
        @Nullable Object[][] columns = new Object[values.size()][];
        double combinations = 1;
        for (int argument = 0; argument < columns.length; argument++) {
            columns[argument] = values.get(argument).toArray();
            if (columns[argument].length == 0) {
                throw new MisuseException("There are no values for argument " + argument
                        + ". Call withValues(...), or withValuesFor(" + argument + ", ...).");
            }
            combinations *= columns[argument].length;
        }
        if (combinations > LIMIT) {
            throw new MisuseException("The values combine to " + (long) combinations + " inputs, and the limit is "
                    + LIMIT + ". Give each argument only the values that it needs, with withValuesFor(argument, ...).");
        }
        int[] codes = new int[(int) combinations];
        Inputs all = new Inputs(columns, codes, List.of());
        int kept = 0;
        for (int code = 0; code < codes.length; code++) {
            codes[kept] = code;
            if (exclusions.isEmpty() || !isExcluded(exclusions, all.sample(kept))) {
                kept++;
            }
        }
        if (kept == 0) {
            throw new MisuseException("Every input is excluded. Add values, or remove an excluding... call.");
        }
        return new Inputs(columns, kept == codes.length ? codes : Arrays.copyOf(codes, kept), List.of());
    }

    public static Inputs listing(List<@Nullable Object[]> rows) {
        return new Inputs(new Object[0][], new int[0], rows);
    }

    public static boolean isExcluded(List<Exclusion> exclusions, @Nullable Object[] input) {
        for (Exclusion exclusion : exclusions) {
            if (exclusion.excludes().test(input)) {
                return true;
            }
        }
        return false;
    }

    /** The number of the user's inputs. */
    public int size() {
        return size;
    }

    /** Numbers an input that the verifier has made up. It does not count towards {@link #size}. */
    public int addFurther(@Nullable Object[] arguments) {
        listed.add(arguments);
        return codes.length + listed.size() - 1;
    }

    /** The values as the user gave them, in a new array: a {@link Given} stands for what it gives. */
    public @Nullable Object[] given(int input) {
        if (input >= codes.length) {
            return listed.get(input - codes.length).clone();
        }
        @Nullable Object[] given = new Object[columns.length];
        int code = codes[input];
        for (int argument = given.length - 1; argument >= 0; argument--) {
            @Nullable Object[] column = columns[argument];
            given[argument] = column[code % column.length];
            code /= column.length;
        }
        return given;
    }

    /** Arguments to look at, not to call with. */
    public @Nullable Object[] sample(int input) {
        @Nullable Object[] arguments = given(input);
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = Given.argument(arguments[i], Given.NO_CALL);
        }
        return arguments;
    }

    public boolean has(int input, Predicate<@Nullable Object> kindOfValue) {
        for (Object value : given(input)) {
            if (kindOfValue.test(value)) {
                return true;
            }
        }
        return false;
    }

    /** An input that differs from the given one in at most one argument. */
    public int neighbour(int input, SplittableRandom random) {
        if (input >= codes.length || columns.length == 0) {
            return input;
        }
        int changed = random.nextInt(columns.length);
        int stride = 1;
        for (int argument = changed + 1; argument < columns.length; argument++) {
            stride *= columns[argument].length;
        }
        int choices = columns[changed].length;
        int code = codes[input] + (random.nextInt(choices) - codes[input] / stride % choices) * stride;
        int found = Arrays.binarySearch(codes, code);
        return found < 0 ? input : found;
    }

    /** The objects that every call is given alike, other than numbers and the like, which have no identity. */
    public List<Object> constants() {
        List<Object> constants = new ArrayList<>();
        List<@Nullable Object[]> all = new ArrayList<>(Arrays.asList(columns));
        all.addAll(listed);
        for (@Nullable Object[] values : all) {
            for (Object value : values) {
                Object constant = Given.isMadeAnew(value) ? null : Given.argument(value, Given.NO_CALL);
                if (constant != null && !isPlain(constant)) {
                    constants.add(constant);
                }
            }
        }
        return constants;
    }

    /** Whether a value is immutable and has no identity that matters. */
    public static boolean isPlain(Object value) {
        return value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Double
                || value instanceof Float
                || value instanceof Short
                || value instanceof Byte
                || value instanceof BigInteger
                || value instanceof BigDecimal;
    }
}
