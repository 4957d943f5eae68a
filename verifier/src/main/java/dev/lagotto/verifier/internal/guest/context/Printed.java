package dev.lagotto.verifier.internal.guest.context;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** What a guest prints. Past a limit only the length is kept, so an endless loop cannot fill the heap through it. */
final class Printed extends ByteArrayOutputStream {
    private static final int MOST_BYTES = 1 << 20;

    private long dropped;

    @Override
    public synchronized void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int kept = Math.min(length, MOST_BYTES - count);
        super.write(bytes, offset, kept);
        dropped += length - kept;
    }

    synchronized String drain() {
        if (count == 0) {
            return "";
        }
        String text = toString(StandardCharsets.UTF_8) + (dropped == 0 ? "" : " and " + dropped + " more bytes");
        reset();
        dropped = 0;
        return text;
    }
}
