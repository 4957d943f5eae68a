package dev.lagotto.recorder.data;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A data file is damaged, or of a format that this version cannot read. The message names the file and the cause. */
public final class DataFileException extends IOException {
    private static final long serialVersionUID = 1;

    /** The problem goes on from the name of the file, as in "is damaged". */
    public DataFileException(Path file, String problem, @Nullable Throwable cause) {
        super(file + " " + problem, cause);
    }
}
