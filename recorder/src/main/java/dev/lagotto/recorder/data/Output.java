package dev.lagotto.recorder.data;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Writes the numbers and texts of a data file. {@link Input} reads them. */
final class Output {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<String, Integer> written = new HashMap<>();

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

    /** A text is spelled out once. After that its number stands for it. */
    Output text(String text) {
        Integer known = written.get(text);
        if (known != null) {
            return number(known);
        }
        written.put(text, written.size() + 1);
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        number(0).number(utf8.length);
        bytes.writeBytes(utf8);
        return this;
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
