package dev.lagotto.report.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lagotto.recorder.internal.io.WholeFiles;
import dev.lagotto.report.internal.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a text file whole or not at all. */
public final class OutputFile {
    private OutputFile() {}

    public static void write(Path file, String text) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device, such as /dev/stdout, must be written to and never replaced.
                Files.write(file, text.getBytes(UTF_8));
            } else {
                WholeFiles.write(file, text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw BadInputException.cannotWrite(file, e);
        }
    }
}
