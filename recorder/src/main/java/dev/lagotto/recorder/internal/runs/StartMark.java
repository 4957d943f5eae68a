package dev.lagotto.recorder.internal.runs;

import dev.lagotto.recorder.data.DataFiles;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An empty file that stands for a JVM under the agent until its data file does. One that stays tells of lost data.
 *
 * @param file {@code run-ID.started}, beside the {@code run-ID.lagotto} to come
 */
public record StartMark(Path file) {
    private static final String PREFIX = "run-";
    private static final String EXTENSION = ".started";

    /** Marks the start of this JVM. */
    public static StartMark placeIn(Path directory) throws IOException {
        String name = DataFiles.ofThisJvm(directory).getFileName().toString();
        StartMark mark = new StartMark(directory.resolve(name.replace(DataFiles.EXTENSION, EXTENSION)));
        // A new JVM has loaded this stream already, and not the channels behind Files.createFile.
        new FileOutputStream(mark.file.toFile()).close();
        return mark;
    }

    /** The mark that a file is, if it is one. */
    public static Optional<StartMark> at(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(PREFIX) && name.endsWith(EXTENSION)
                ? Optional.of(new StartMark(file))
                : Optional.empty();
    }

    /** The id that the JVM gives its run in the data file. */
    public String runId() {
        String name = file.getFileName().toString();
        return name.substring(PREFIX.length(), name.length() - EXTENSION.length());
    }

    /** Says that the data file is whole. */
    public void remove() throws IOException {
        Files.deleteIfExists(file);
    }
}
