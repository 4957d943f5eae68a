package dev.lagotto.verifier.internal.input;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Values;
import dev.lagotto.verifier.internal.outcome.Capture;
import dev.lagotto.verifier.internal.outcome.ContentText;
import dev.lagotto.verifier.internal.outcome.InstanceFields;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Values and types as Java source, and as text that tells 1 from 1L. */
public final class JavaText {
    private static final int LONGEST_LITERAL = 200;

    private JavaText() {}

    public static String show(@Nullable Object[] arguments) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Object argument : arguments) {
            text.add(describe(argument));
        }
        return text.toString();
    }

    public static String describe(@Nullable Object value) {
        if (value instanceof Given given) {
            return given.describe();
        } else if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
        } else if (value instanceof TruffleString) {
            return "TruffleString " + Values.describe(value.toString());
        }
        String literal = value instanceof BigInteger ? null : literal(value);
        if (literal != null) {
            return literal;
        }
        boolean speaksForItself = value instanceof String
                || value instanceof Number
                || value instanceof Class
                || value instanceof Node
                || (value != null && value.getClass().isArray());
        return value == null || speaksForItself ? Values.describe(value) : object(value);
    }

    /** An expression for the value, or null if there is none. */
    public static @Nullable String literal(@Nullable Object value) {
        if (value == null || value instanceof Integer || value instanceof Boolean) {
            return String.valueOf(value);
        } else if (value instanceof Long) {
            return value + "L";
        } else if (value instanceof Double number) {
            return Double.isFinite(number) ? number.toString() : "Double." + nameOfSpecial(number);
        } else if (value instanceof Float number) {
            return Float.isFinite(number) ? number + "f" : "Float." + nameOfSpecial(number);
        } else if (value instanceof Byte || value instanceof Short) {
            return (value instanceof Byte ? "(byte) " : "(short) ") + value;
        } else if (value instanceof Character) {
            return quote(value.toString(), '\'');
        } else if (value instanceof String text && text.length() <= LONGEST_LITERAL) {
            return quote(text, '"');
        } else if (value instanceof BigInteger) {
            return "new java.math.BigInteger(\"" + value + "\")";
        } else if (value instanceof Enum<?> constant
                && constant.getDeclaringClass().getCanonicalName() != null) {
            return type(constant.getDeclaringClass()) + "." + constant.name();
        }
        return null;
    }

    /** The name of the class, or of the nearest supertype that has one in source. */
    public static String type(Class<?> type) {
        String name = type.getCanonicalName();
        if (name == null) {
            return type(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
        }
        return type.getPackageName().equals("java.lang") ? type.getSimpleName() : name;
    }

    /** Many classes print alike, as in "[object Object]", and many print only their address. */
    private static String object(Object value) {
        Class<?> type = value.getClass();
        if (type.isSynthetic()) {
            return "a lambda";
        } else if (!InstanceFields.of(type).overrides("toString")) {
            return content(value);
        }
        String text = Values.describe(value);
        StringJoiner classes = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (String name : List.of(Capture.guestType(value), Names.simple(type.getName()))) {
            if (!text.startsWith(name)) {
                classes.add(name);
            }
        }
        return text + classes;
    }

    private static String content(Object value) {
        try {
            return ContentText.of(Capture.detached().of(value));
        } catch (RuntimeException | AssertionError unreadable) {
            return Names.simple(value.getClass().getName());
        }
    }

    private static String nameOfSpecial(double number) {
        return Double.isNaN(number) ? "NaN" : number > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
    }

    private static String quote(String text, char mark) {
        StringBuilder quoted = new StringBuilder().append(mark);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == mark || c == '\\') {
                quoted.append('\\').append(c);
            } else if (c == '\n' || c == '\r') {
                quoted.append(c == '\n' ? "\\n" : "\\r");
            } else if (c < ' ' || c > '~') {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append(mark).toString();
    }
}
