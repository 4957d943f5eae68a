package dev.lagotto.report.internal.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A fault in what the user gave. The message names the file and the cause, and is shown without a stack trace. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public static BadInputException cannotRead(Path file, IOException cause) {
        return new BadInputException("cannot read " + file + ": " + reason(cause), cause);
    }

    public static BadInputException cannotWrite(Path file, IOException cause) {
        return new BadInputException("cannot write " + file + ": " + reason(cause), cause);
    }

    // The JDK's message for these is the bare path.
    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        return String.valueOf(cause.getMessage());
    }
}
