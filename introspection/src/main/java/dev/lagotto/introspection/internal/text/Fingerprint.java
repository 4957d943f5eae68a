package dev.lagotto.introspection.internal.text;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Tells texts apart by 64 bits. Data files store these, so the formula must not change. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Two checksums, since loading a message digest would slow the start of a JVM. */
    public static long of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        CRC32 high = new CRC32();
        high.update(bytes);
        CRC32C low = new CRC32C();
        low.update(bytes);
        return (high.getValue() << 32) | low.getValue();
    }
}
