package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** The constants that a patch appends to a class's own. Each method gives an index. */
final class Constants {
    private static final int TEXT = 1;
    private static final int INTEGER = 3;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;

    final Bytes added = new Bytes(256);

    private final Map<Object, Integer> known = new HashMap<>();
    private int count;

    Constants(int count) {
        this.count = count;
    }

    int count() {
        return count;
    }

    int integer(int value) {
        return entry(INTEGER, value);
    }

    int type(String internalName) {
        return entry(CLASS, text(internalName));
    }

    int member(Reference member) {
        Integer index = known.get(member);
        if (index == null) {
            int nameAndType = entry(NAME_AND_TYPE, text(member.name) << 16 | text(member.descriptor));
            index = entry(member.descriptor.startsWith("(") ? METHOD : FIELD, type(member.owner) << 16 | nameAndType);
            known.put(member, index);
        }
        return index;
    }

    int text(String text) {
        Integer index = known.get(text);
        if (index != null) {
            return index;
        }
        try {
            new DataOutputStream(added.u1(TEXT)).writeUTF(text);
        } catch (IOException tooLong) {
            throw new UncheckedIOException(tooLong);
        }
        return next(text);
    }

    private int entry(int tag, int content) {
        Long key = (long) tag << Integer.SIZE | Integer.toUnsignedLong(content);
        Integer index = known.get(key);
        if (index != null) {
            return index;
        } else if (tag == CLASS) {
            added.u1(tag).u2(content);
        } else {
            added.u1(tag).u4(content);
        }
        return next(key);
    }

    private int next(Object key) {
        if (count == Character.MAX_VALUE) {
            throw new UnrecognisedCodeException("it has no room for the constants of its probes");
        }
        known.put(key, count);
        return count++;
    }
}
