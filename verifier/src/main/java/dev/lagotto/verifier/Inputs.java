package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The argument lists in scope, numbered. Each is stored as one number, with a digit for each argument. */
final class Inputs {
    private static final int LIMIT = 3_000_000;

    private final @Nullable Object[][] columns;

    /** Ascending. Empty for listed inputs, where input i is row i of the columns. */
    private final int[] codes;

    private Inputs(@Nullable Object[][] columns, int[] codes) {
        this.columns = columns;
        this.codes = codes;
    }

    /** Every combination of the values that is not excluded. */
    static Inputs combining(Settings settings) {
        @Nullable Object[][] columns = new Object[settings.arity][];
        double combinations = 1;
        for (int argument = 0; argument < columns.length; argument++) {
            columns[argument] = settings.valuesOf(argument).toArray();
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
        Inputs all = new Inputs(columns, codes);
        int kept = 0;
        for (int code = 0; code < codes.length; code++) {
            codes[kept] = code;
            if (settings.exclusions.isEmpty() || !isExcluded(settings.exclusions, all.arguments(kept))) {
                kept++;
            }
        }
        if (kept == 0) {
            throw new MisuseException("Every input is excluded. Add values, or remove an excluding... call.");
        }
        return new Inputs(columns, Arrays.copyOf(codes, kept));
    }

    static Inputs listing(List<@Nullable Object[]> rows) {
        @Nullable Object[][] columns = new Object[rows.get(0).length][rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int argument = 0; argument < columns.length; argument++) {
                columns[argument][row] = rows.get(row)[argument];
            }
        }
        return new Inputs(columns, new int[0]);
    }

    private static boolean isExcluded(List<Exclusion> exclusions, @Nullable Object[] input) {
        for (Exclusion exclusion : exclusions) {
            if (exclusion.excludes().test(input)) {
                return true;
            }
        }
        return false;
    }

    int size() {
        return codes.length == 0 ? columns[0].length : codes.length;
    }

    int arity() {
        return columns.length;
    }

    /** The values as the user gave them: a supplier stands for what it supplies. */
    @Nullable
    Object[] given(int input) {
        @Nullable Object[] given = new Object[columns.length];
        boolean listed = codes.length == 0;
        int code = listed ? 0 : codes[input];
        for (int argument = given.length - 1; argument >= 0; argument--) {
            @Nullable Object[] column = columns[argument];
            given[argument] = column[listed ? input : code % column.length];
            code /= column.length;
        }
        return given;
    }

    @Nullable
    Object[] arguments(int input) {
        @Nullable Object[] arguments = given(input);
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof SuppliedValue supplied) {
                arguments[i] = supplied.get();
            }
        }
        return arguments;
    }

    /** An input that differs from the given one in at most one argument. */
    int neighbour(int input, SplittableRandom random) {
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

    List<@Nullable Object> values() {
        List<@Nullable Object> values = new ArrayList<>();
        for (@Nullable Object[] column : columns) {
            values.addAll(Arrays.asList(column));
        }
        return values;
    }
}
