package dev.lagotto.verifier.internal.guest.context;

import dev.lagotto.verifier.internal.outcome.Capture;
import dev.lagotto.verifier.internal.outcome.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/**
 * Reads a value as its language shows it: the name of its type and its display string. So 2 and 2.0 differ in Python,
 * and not in JavaScript. What a display string leaves out is read through interop.
 */
final class Shown {
    static final String TYPE = "value";
    static final int TYPE_NAME = 0;
    static final int DISPLAY = 1;

    private static final List<String> LABELS = List.of("type", "display", "content");
    private static final int MOST_CHARACTERS = 10_000;
    private static final int MOST_ELEMENTS = 1_000;
    private static final int MOST_ITERATIONS = 20;
    private static final int MOST_LEVELS = 4;

    /** A display string with brackets or quotes lists what the value holds, unless it says that it does not. */
    private static final Pattern LISTS_CONTENT = Pattern.compile("[(\\[{'\"]");

    /** What Truffle shows for an object whose language does not. */
    private static final Pattern DEFAULT_DISPLAY = Pattern.compile("[\\w.$]+@\\p{XDigit}+");

    private int elementsLeft = MOST_ELEMENTS;

    private Shown() {}

    static Content of(Value value) {
        return new Shown().read(value, 0);
    }

    private Content read(Value value, int level) {
        String display = value.toString();
        boolean isDefault =
                display.indexOf('@') > 0 && DEFAULT_DISPLAY.matcher(display).matches();
        Content content = level < MOST_LEVELS && !value.isString() && !value.isNumber()
                ? content(value, display, isDefault, level)
                : Content.NULL;
        Content shown = text(isDefault ? display.substring(0, display.indexOf('@')) : display);
        return new Content.Composite(TYPE, LABELS, List.of(new Content.Text(typeOf(value)), shown, content));
    }

    static String typeOf(Value value) {
        Value meta = value.getMetaObject();
        if (meta != null && meta.isMetaObject()) {
            return meta.getMetaQualifiedName();
        }
        return value.isString() ? "string" : value.isNumber() ? "number" : "";
    }

    private static Content text(String display) {
        return new Content.Text(
                display.length() <= MOST_CHARACTERS
                        ? display
                        : display.substring(0, MOST_CHARACTERS) + "... " + display.length() + " " + display.hashCode());
    }

    /** A fault in the language's interop is none of the function's. */
    private Content content(Value value, String display, boolean isDefault, int level) {
        List<Content> parts = new ArrayList<>();
        try {
            if (value.hasArrayElements()) {
                long size = value.getArraySize();
                for (long i = 0; i < size && elementsLeft-- > 0; i++) {
                    parts.add(read(value.getArrayElement(i), level + 1));
                }
            } else if (value.isIterator()) {
                for (int i = 0; i < MOST_ITERATIONS && elementsLeft-- > 0 && value.hasIteratorNextElement(); i++) {
                    parts.add(read(value.getIteratorNextElement(), level + 1));
                }
            } else if (hidesContent(value, display, isDefault)) {
                return Capture.detached().of(value);
            }
        } catch (PolyglotException e) {
            if (e.isCancelled() || e.isExit()) {
                throw e;
            }
            parts.add(new Content.Text(e.isInternalError() ? "an internal error" : String.valueOf(e.getMessage())));
        } catch (UnsupportedOperationException | IndexOutOfBoundsException | NoSuchElementException unreadable) {
            parts.add(Content.NULL);
        }
        return parts.isEmpty() ? Content.NULL : new Content.Composite("elements", List.of(), parts);
    }

    private static boolean hidesContent(Value value, String display, boolean isDefault) {
        if (value.isNull() || value.isBoolean() || value.canExecute() || value.isMetaObject()) {
            return false;
        }
        boolean listsAll = LISTS_CONTENT.matcher(display).find() && !display.contains("...");
        return isDefault || (!listsAll && (value.hasMembers() || value.hasHashEntries()));
    }
}
