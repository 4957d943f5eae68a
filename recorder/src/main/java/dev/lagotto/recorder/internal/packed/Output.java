package dev.lagotto.recorder.internal.packed;

import dev.lagotto.recorder.data.TestUse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** Writes the numbers and texts of a data file. {@link Input} reads them. */
public final class Output {
    /** The kinds of item that are spelled out once. After that, its number among its kind stands for an item. */
    public enum Table {
        TEXTS,
        WHAT,
        WHERE,
        EXECUTIONS,
        SPECIALIZATIONS,
        USES
    }

    private static final int LONGEST_NUMBER = 10;

    // A ByteArrayOutputStream would take a lock for each of a large suite's millions of bytes.
    private byte[] bytes = new byte[256];
    private int size;

    private final Map<Table, Map<Object, Integer>> written = new EnumMap<>(Table.class);

    /** Seven bits a byte, lowest first. */
    public Output number(long value) {
        makeRoom(LONGEST_NUMBER);
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    public Output flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public Output use(TestUse use) {
        return number(use.executions()).number(use.activations()).number(use.replacements());
    }

    /** Writes the number of an item; or else 0, and then the caller must spell it out. */
    public boolean isNew(Table table, Object item) {
        Map<Object, Integer> items = written.get(table);
        if (items == null) {
            items = new HashMap<>();
            written.put(table, items);
        }
        Integer known = items.putIfAbsent(item, items.size() + 1);
        number(known == null ? 0 : known);
        return known == null;
    }

    public Output text(String text) {
        if (isNew(Table.TEXTS, text)) {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            number(utf8.length);
            makeRoom(utf8.length);
            System.arraycopy(utf8, 0, bytes, size, utf8.length);
            size += utf8.length;
        }
        return this;
    }

    public void drainTo(OutputStream file) throws IOException {
        file.write(bytes, 0, size);
        size = 0;
    }

    public Output texts(Collection<String> texts) {
        number(texts.size());
        for (String text : texts) {
            text(text);
        }
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
    }
}
