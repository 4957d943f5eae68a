package dev.lagotto.recorder.internal.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that a failed or killed write leaves the old file whole. */
public final class WholeFiles {
    private WholeFiles() {}

    /** What goes into a file. */
    public interface Content {
        void writeTo(Path temporary) throws IOException;
    }

    public static void write(Path file, byte[] content) throws IOException {
        write(file, temporary -> Files.write(temporary, content, StandardOpenOption.CREATE_NEW));
    }

    /** Writes a temporary file beside the target and renames it into place. Makes the directory if need be. */
    public static void write(Path file, Content content) throws IOException {
        // A rename would replace a link, not the file that it leads to.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path directory = target.getParent();
        if (directory != null && !Files.isDirectory(directory)) {
            Files.createDirectories(directory);
        }
        // Files.createTempFile would leave a file that only its owner can read.
        Path temporary = target.resolveSibling(
                ".lagotto-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            content.writeTo(temporary);
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
