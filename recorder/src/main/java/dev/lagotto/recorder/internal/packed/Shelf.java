package dev.lagotto.recorder.internal.packed;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the rows of many tests out of the heap's way. Keys become numbers, a test's numbers become a block of bytes,
 * and past some megabytes the blocks go to a temporary file, which lasts as long as this object. Thread-safe.
 */
public final class Shelf {
    private static final int MOST_IN_HEAP = 4 << 20;

    private final List<Object> keys = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();
    /** Tests that do the same, as those of one parameterized method tend to, share a block. */
    private final Map<ByteBuffer, Block> inHeap = new HashMap<>();

    private long heapBytes;
    // Not a channel, which an interrupted test would close.
    private @Nullable RandomAccessFile file;
    private boolean fileFailed;

    synchronized int number(Object key) {
        Integer known = numbers.get(key);
        if (known == null) {
            known = keys.size();
            keys.add(key);
            numbers.put(key, known);
        }
        return known;
    }

    synchronized Object key(long number) {
        return keys.get((int) number);
    }

    synchronized Block store(byte[] bytes) {
        Block block = inHeap.get(ByteBuffer.wrap(bytes));
        if (block != null) {
            return block;
        }
        if (heapBytes > MOST_IN_HEAP && !fileFailed) {
            try {
                return new Block(null, append(bytes), bytes.length);
            } catch (IOException noRoomOnDisk) {
                // The heap is the next best place: no count is lost.
                fileFailed = true;
            }
        }
        block = new Block(bytes, 0, bytes.length);
        inHeap.put(ByteBuffer.wrap(bytes), block);
        heapBytes += bytes.length;
        return block;
    }

    private long append(byte[] bytes) throws IOException {
        if (file == null) {
            File temporary = Files.createTempFile("lagotto-", ".tmp").toFile();
            file = new RandomAccessFile(temporary, "rw");
            if (!temporary.delete()) {
                temporary.deleteOnExit();
            }
        }
        long end = file.length();
        file.seek(end);
        file.write(bytes);
        return end;
    }

    private synchronized byte[] read(long position, int length) {
        byte[] bytes = new byte[length];
        try {
            RandomAccessFile open = Objects.requireNonNull(file);
            open.seek(position);
            open.readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read back the counts of a test from a temporary file", e);
        }
    }

    /** The numbers of one test. */
    public final class Block {
        private final byte @Nullable [] bytes;
        private final long position;
        private final int length;

        private Block(byte @Nullable [] bytes, long position, int length) {
            this.bytes = bytes;
            this.position = position;
            this.length = length;
        }

        Input open() {
            return new Input(ByteBuffer.wrap(bytes != null ? bytes : read(position, length)));
        }

        Object key(long number) {
            return Shelf.this.key(number);
        }
    }
}
