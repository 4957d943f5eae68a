package dev.lagotto.recorder.internal.packed;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads what {@link Output} wrote. It trusts no size, and throws IllegalArgumentException for all that is wrong. */
public final class Input {
    private final ByteBuffer bytes;
    private final Map<Output.Table, List<Object>> known = new EnumMap<>(Output.Table.class);

    public Input(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    public long signed() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            require(bytes.hasRemaining(), "it ends too early");
            byte next = bytes.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("a number is too long");
    }

    public long count() {
        long value = signed();
        require(value >= 0, "a count is negative");
        return value;
    }

    public int position() {
        return (int) signed();
    }

    /** The number of items that follow. Each takes a byte at least. */
    public int size() {
        long size = count();
        require(size <= bytes.remaining(), "a list is longer than the file");
        return (int) size;
    }

    public boolean flag() {
        return count() != 0;
    }

    /** An item that the file has spelled out before, or else spells out now. */
    @SuppressWarnings("unchecked") // Each table holds items of one type.
    public <T> T shared(Output.Table table, Supplier<T> spelledOut) {
        List<Object> items = known.computeIfAbsent(table, unused -> new ArrayList<>());
        long number = count();
        require(number <= items.size(), "it refers to an item that it does not hold");
        if (number > 0) {
            return (T) items.get((int) number - 1);
        }
        T item = spelledOut.get();
        items.add(item);
        return item;
    }

    public String text() {
        return shared(Output.Table.TEXTS, () -> {
            byte[] utf8 = new byte[size()];
            bytes.get(utf8);
            return new String(utf8, StandardCharsets.UTF_8);
        });
    }

    public List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int n = size(); n > 0; n--) {
            texts.add(text());
        }
        return texts;
    }

    public void end() {
        require(!bytes.hasRemaining(), "bytes follow its end");
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
