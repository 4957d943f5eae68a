package dev.lagotto.assertions.internal.node;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.AbstractTruffleString;
import dev.lagotto.introspection.internal.text.Values;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Values that are not equal, yet that a test may well have meant as the same: 1 and 1L, "x" and a TruffleString. */
final class LookAlikes {
    /** An array may hold itself. */
    private static final int MOST_DIMENSIONS = 8;

    private LookAlikes() {}

    /** Whether they are equal, or look so. */
    static boolean areAlike(@Nullable Object one, @Nullable Object other) {
        return areAlike(one, other, 0);
    }

    /** How the cached value differs from the expected one, as a clause. */
    static String difference(@Nullable Object expected, @Nullable Object cached) {
        String is;
        if (expected == null || cached == null || expected.getClass() != cached.getClass()) {
            is = kindOf(cached) + ", not " + kindOf(expected);
        } else {
            is = "another " + cached.getClass().getTypeName() + " that does not equal the expected one";
        }
        return "the cached " + Values.describe(cached) + " is " + is;
    }

    private static String kindOf(@Nullable Object value) {
        return value == null ? "Java's null" : "a " + value.getClass().getTypeName();
    }

    private static boolean areAlike(@Nullable Object one, @Nullable Object other, int dimension) {
        if (Objects.deepEquals(one, other)) {
            return true;
        }
        List<@Nullable Object> elements = elementsOf(one);
        List<@Nullable Object> others = elementsOf(other);
        if (elements != null && others != null) {
            return dimension < MOST_DIMENSIONS && areAllAlike(elements, others, dimension + 1);
        } else if (one instanceof Node || other instanceof Node) {
            return false;
        } else if (one != null && other != null && one.getClass() == other.getClass() && definesEquality(one)) {
            return false;
        } else if (one instanceof Number a && other instanceof Number b && a.doubleValue() == b.doubleValue()) {
            return true;
        }
        return Objects.equals(text(one), text(other));
    }

    private static boolean areAllAlike(List<@Nullable Object> some, List<@Nullable Object> others, int dimension) {
        boolean alike = some.size() == others.size();
        for (int i = 0; alike && i < some.size(); i++) {
            alike = areAlike(some.get(i), others.get(i), dimension);
        }
        return alike;
    }

    private static @Nullable List<@Nullable Object> elementsOf(@Nullable Object value) {
        if (value instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        } else if (value == null || !value.getClass().isArray()) {
            return null;
        }
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) {
            elements.add(Array.get(value, i));
        }
        return elements;
    }

    /** Equal text in two encodings makes two TruffleStrings that are not equal. */
    private static boolean definesEquality(Object value) {
        try {
            return !(value instanceof AbstractTruffleString)
                    && value.getClass().getMethod("equals", Object.class).getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every class has equals", e);
        }
    }

    /** All of it, unlike in a message. What cannot print is like nothing else. */
    private static Object text(@Nullable Object value) {
        try {
            return Objects.requireNonNull(String.valueOf(value));
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError cannotPrint) {
            return new Object();
        }
    }
}
