package dev.lagotto.introspection.internal.text;

import com.oracle.truffle.api.nodes.Node;
import java.lang.reflect.Array;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints users' objects on one short line, whatever their {@code toString} does. */
public final class Values {
    private static final int MOST_CHARACTERS = 120;
    private static final int MOST_ELEMENTS = 10;
    private static final int MOST_DIMENSIONS = 2;

    private Values() {}

    /** The value as text. A string is quoted. A node shows its class alone, so that none of its code runs. */
    public static String describe(@Nullable Object value) {
        return describe(value, 0);
    }

    private static String describe(@Nullable Object value, int dimension) {
        if (value == null) {
            return "null";
        }
        if (value instanceof String text) {
            return '"' + oneLine(text) + '"';
        }
        if (value instanceof Node) {
            return Names.simple(value.getClass().getName());
        }
        if (value.getClass().isArray()) {
            return dimension == MOST_DIMENSIONS ? "[...]" : elements(value, dimension + 1);
        }
        try {
            return oneLine(String.valueOf(value.toString()));
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            return "<" + value.getClass().getName() + ": toString threw "
                    + e.getClass().getName() + ">";
        }
    }

    private static String elements(Object array, int dimension) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        int length = Array.getLength(array);
        for (int i = 0; i < Math.min(length, MOST_ELEMENTS); i++) {
            text.add(describe(Array.get(array, i), dimension));
        }
        if (length > MOST_ELEMENTS) {
            text.add("and " + (length - MOST_ELEMENTS) + " more");
        }
        return text.toString();
    }

    private static String oneLine(String text) {
        String bounded = text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text;
        return bounded.replace("\n", "\\n").replace("\r", "\\r");
    }
}
