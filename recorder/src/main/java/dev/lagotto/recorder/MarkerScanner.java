package dev.lagotto.recorder;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Finds the markers in the UTF-8 bytes of one stream, however the writes cut them up. */
final class MarkerScanner {
    private final DumpWindows windows;
    private final byte[] start;
    private final byte[] end;

    /** The last bytes, as a ring. */
    private final byte[] recent;

    private long count;

    MarkerScanner(DumpWindows windows) {
        this.windows = windows;
        start = bytes(windows.startMarker);
        end = bytes(windows.endMarker);
        recent = new byte[Integer.highestOneBit(Math.max(start.length, end.length)) * 2];
    }

    void scan(String text) {
        byte[] bytes = bytes(text);
        scan(bytes, 0, bytes.length);
    }

    /** The stream's lock guards this. */
    void scan(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            recent[slot(count++)] = bytes[i];
            boolean started = endsWith(start);
            boolean ended = endsWith(end);
            if (started || ended) {
                windows.marker(started, ended);
            }
        }
    }

    private boolean endsWith(byte[] marker) {
        if (marker.length == 0 || count < marker.length) {
            return false;
        }
        for (int back = 1; back <= marker.length; back++) {
            if (recent[slot(count - back)] != marker[marker.length - back]) {
                return false;
            }
        }
        return true;
    }

    private int slot(long position) {
        return (int) position & (recent.length - 1);
    }

    private static byte[] bytes(@Nullable String text) {
        return text == null ? new byte[0] : text.getBytes(StandardCharsets.UTF_8);
    }
}
