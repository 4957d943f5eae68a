package dev.lagotto.recorder.internal.format;

import dev.lagotto.recorder.data.DataFileException;
import dev.lagotto.recorder.data.RunData;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** The header of a data file: a marker, the format version, and the length and checksum of the body. */
public final class Envelope {
    private static final byte[] MARKER = "LAGOTTO\n".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 2;
    private static final int HEADER = MARKER.length + 3 * Integer.BYTES;
    private static final int MAX_BODY = 1 << 30;

    private Envelope() {}

    /** What follows the header. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and too large to copy.
    record Body(int version, byte[] bytes) {
        /** The same for a file and its copy. */
        String digest() {
            return UUID.nameUUIDFromBytes(bytes).toString();
        }
    }

    /** Streams the body, which may be larger than the free heap, and then fills in the header. */
    public static void write(RunData data, Path path) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.seek(HEADER);
            CheckedOutputStream body =
                    new CheckedOutputStream(new BufferedOutputStream(new FileOutputStream(file.getFD())), new CRC32());
            Encoder.encode(data, body);
            body.flush();
            long length = file.length() - HEADER;
            if (length > MAX_BODY) {
                throw new IOException("the data is larger than 1 GiB, the limit for a data file");
            }
            file.seek(0);
            file.write(ByteBuffer.allocate(HEADER)
                    .put(MARKER)
                    .putInt(VERSION)
                    .putInt((int) length)
                    .putInt((int) body.getChecksum().getValue())
                    .array());
        }
    }

    static Body open(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(HEADER);
            int known = Math.min(start.length, MARKER.length);
            if (!Arrays.equals(start, 0, known, MARKER, 0, known)) {
                throw new DataFileException(file, "is not a Lagotto data file; move it away", null);
            }
            if (start.length < HEADER) {
                throw damaged(file, start.length == 0 ? "it is empty" : "it is cut short", null);
            }
            ByteBuffer header = ByteBuffer.wrap(start).position(MARKER.length);
            int version = header.getInt();
            if (version < 1 || version > VERSION) {
                String problem =
                        "has format version " + Integer.toUnsignedString(version) + ", but this Lagotto reads up to "
                                + VERSION + "; read it with the newer Lagotto that wrote it, or record again";
                throw version == 0
                        ? damaged(file, "it has no version", null)
                        : new DataFileException(file, problem, null);
            }
            int length = header.getInt();
            long actual = Files.size(file) - HEADER;
            if (length != actual) {
                throw damaged(file, actual < length ? "it is cut short" : "its length is wrong", null);
            }
            if (length > MAX_BODY) {
                throw new DataFileException(file, "is larger than 1 GiB, the limit for a data file", null);
            }
            byte[] body = in.readNBytes(length);
            if (checksum(body) != header.getInt()) {
                throw damaged(file, "its checksum is wrong", null);
            }
            return new Body(version, body);
        }
    }

    static DataFileException damaged(Path file, String how, @Nullable Throwable cause) {
        return new DataFileException(file, "is damaged (" + how + "); delete it and record again", cause);
    }

    private static int checksum(byte[] body) {
        CRC32 crc = new CRC32();
        crc.update(body);
        return (int) crc.getValue();
    }
}
