package dev.lagotto.recorder.data;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** Writes the numbers and texts of a data file. {@link Input} reads them. */
final class Output {
    /** The kinds of item that are spelled out once. After that, its number among its kind stands for an item. */
    enum Table {
        TEXTS,
        WHAT,
        WHERE,
        EXECUTIONS,
        SPECIALIZATIONS,
        USES
    }

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<Table, Map<Object, Integer>> written = new EnumMap<>(Table.class);

    /** Seven bits a byte, lowest first. */
    Output number(long value) {
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            bytes.write((int) rest | 0x80);
        }
        bytes.write((int) rest);
        return this;
    }

    Output flag(boolean value) {
        return number(value ? 1 : 0);
    }

    Output use(TestUse use) {
        return number(use.executions()).number(use.activations()).number(use.replacements());
    }

    /** Writes the number of an item; or else 0, and then the caller must spell it out. */
    boolean isNew(Table table, Object item) {
        Map<Object, Integer> items = written.get(table);
        if (items == null) {
            items = new HashMap<>();
            written.put(table, items);
        }
        Integer known = items.putIfAbsent(item, items.size() + 1);
        number(known == null ? 0 : known);
        return known == null;
    }

    Output text(String text) {
        if (isNew(Table.TEXTS, text)) {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            number(utf8.length);
            bytes.writeBytes(utf8);
        }
        return this;
    }

    void drainTo(OutputStream file) throws IOException {
        bytes.writeTo(file);
        bytes.reset();
    }

    Output texts(Collection<String> texts) {
        number(texts.size());
        for (String text : texts) {
            text(text);
        }
        return this;
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }
}
