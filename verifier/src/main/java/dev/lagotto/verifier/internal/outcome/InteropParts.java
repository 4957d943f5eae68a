package dev.lagotto.verifier.internal.outcome;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a guest object as another language would see it. It sends no message that admits to a side effect. */
final class InteropParts {
    private static final int LAST_ELEMENTS = 1000;
    private static final Pattern FLOAT = Pattern.compile("-?\\d+(\\.\\d+)?[eE][-+]?\\d+|-?\\d+\\.\\d+");
    private static final Pattern INDEX = Pattern.compile("0|[1-9]\\d{0,8}");
    private static final InteropLibrary ANY = InteropLibrary.getUncached();

    private final Object value;
    private final InteropLibrary interop;

    InteropParts(Object value) {
        this.value = value;
        this.interop = InteropLibrary.getUncached(value);
    }

    /** The number, string or boolean that the object boxes, if any. */
    @Nullable
    Object unboxed() throws InteropException {
        // Interop has one kind of number, so only its display tells a whole float from an integer.
        boolean isWhole = interop.fitsInLong(value) || interop.fitsInBigInteger(value);
        if (interop.fitsInDouble(value) && (!isWhole || FLOAT.matcher(display()).matches())) {
            return interop.asDouble(value);
        } else if (interop.fitsInLong(value)) {
            return interop.fitsInInt(value) ? (Object) interop.asInt(value) : (Object) interop.asLong(value);
        } else if (interop.fitsInBigInteger(value)) {
            return interop.asBigInteger(value);
        } else if (interop.isString(value)) {
            return interop.asString(value);
        }
        return interop.isBoolean(value) ? interop.asBoolean(value) : null;
    }

    /** Null if interop shows nothing of it, so that its fields must. */
    @Nullable
    Parts parts() throws InteropException {
        String guestType = guestType(value);
        String type = guestType.isEmpty() ? value.getClass().getName() : guestType;
        if (interop.isNull(value) || interop.isExecutable(value) || interop.isMetaObject(value)) {
            return guestType.isEmpty() && !interop.isNull(value) ? null : described(type);
        }
        Parts parts = new Parts(type);
        if (interop.hasMembers(value)) {
            addMembers(parts);
        }
        if (interop.hasArrayElements(value)) {
            if (parts.values.isEmpty()) {
                return elements(guestType.isEmpty() ? Parts.ARRAY : guestType);
            }
            parts.add("elements", elements(Parts.ARRAY));
        }
        addOtherTraits(parts);
        if (!parts.values.isEmpty()) {
            return parts;
        }
        return guestType.isEmpty() ? null : described(type);
    }

    static String guestType(Object value) throws InteropException {
        return ANY.hasMetaObject(value) ? ANY.asString(ANY.getMetaQualifiedName(ANY.getMetaObject(value))) : "";
    }

    private @Nullable Parts described(String type) throws InteropException {
        String display = display();
        if (display.endsWith("@" + Integer.toHexString(System.identityHashCode(value)))) {
            return null;
        }
        Parts parts = new Parts(type).add("shown as", display);
        parts.needsIdentity = true;
        return parts;
    }

    private String display() throws InteropException {
        return ANY.asString(interop.toDisplayString(value, false));
    }

    /** Methods are left out: they belong to the type, and reading one often makes a new object. */
    private void addMembers(Parts parts) throws InteropException {
        Object members = interop.getMembers(value);
        long count = ANY.getArraySize(members);
        Set<String> names = new TreeSet<>();
        for (long i = 0; i < Math.min(count, Parts.MOST_ELEMENTS); i++) {
            names.add(ANY.asString(ANY.readArrayElement(members, i)));
        }
        parts.unread |= count > Parts.MOST_ELEMENTS;
        if (interop.hasArrayElements(value)) {
            names.removeIf(name -> INDEX.matcher(name).matches());
        }
        for (String name : names) {
            if (!interop.isMemberReadable(value, name)) {
                continue;
            }
            if (interop.hasMemberReadSideEffects(value, name)) {
                parts.add(name, Parts.closed("getter"));
            } else if (!interop.isMemberInvocable(value, name) || interop.isMemberModifiable(value, name)) {
                parts.add(name, interop.readMember(value, name));
            }
        }
    }

    private Parts elements(String type) throws InteropException {
        long size = interop.getArraySize(value);
        Parts elements = new Parts(type);
        for (long i = 0; i < size; i++) {
            if (i == Parts.MOST_ELEMENTS && size - LAST_ELEMENTS > i) {
                i = size - LAST_ELEMENTS;
                elements.values.add(size);
                elements.unread = true;
            }
            elements.values.add(interop.isArrayElementReadable(value, i) ? interop.readArrayElement(value, i) : null);
        }
        return elements;
    }

    private void addOtherTraits(Parts parts) throws InteropException {
        if (interop.hasHashEntries(value)) {
            parts.add("entries", entries());
        }
        if (interop.hasBufferElements(value)) {
            long size = interop.getBufferSize(value);
            byte[] bytes = new byte[(int) Math.min(size, 10L * Parts.MOST_ELEMENTS)];
            interop.readBuffer(value, 0, bytes, 0, bytes.length);
            parts.add("size", size).add("bytes", bytes).unread |= size > bytes.length;
        }
        if (interop.isDate(value)) {
            parts.add("date", interop.asDate(value).toString());
        }
        if (interop.isTime(value)) {
            parts.add("time", interop.asTime(value).toString());
        }
        if (interop.isDuration(value)) {
            parts.add("duration", interop.asDuration(value).toString());
        }
        if (interop.isException(value) && interop.hasExceptionMessage(value)) {
            parts.add("message", interop.getExceptionMessage(value));
        }
    }

    private Parts entries() throws InteropException {
        Parts entries = new Parts(Parts.ARRAY);
        entries.unordered = true;
        Object iterator = interop.getHashEntriesIterator(value);
        while (entries.values.size() < Parts.MOST_ELEMENTS && ANY.hasIteratorNextElement(iterator)) {
            Object entry = ANY.getIteratorNextElement(iterator);
            entries.values.add(new Object[] {ANY.readArrayElement(entry, 0), ANY.readArrayElement(entry, 1)});
        }
        entries.unread = ANY.hasIteratorNextElement(iterator);
        return entries;
    }
}
