package dev.lagotto.recorder.internal.runs;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.internal.io.WholeFiles;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file that stands for a JVM until its data file does. One that stays tells of lost data. The agent leaves it empty;
 * a build tool that knows why a JVM will write no data says so in it.
 *
 * @param file {@code run-ID.started}, beside the {@code run-ID.lagotto} to come
 */
public record StartMark(Path file) {
    private static final String PREFIX = "run-";
    private static final String EXTENSION = ".started";
    private static final int LONGEST_CAUSE = 1000;

    /** Marks the start of this JVM. */
    public static StartMark placeIn(Path directory) throws IOException {
        String name = DataFiles.ofThisJvm(directory).getFileName().toString();
        StartMark mark = new StartMark(directory.resolve(name.replace(DataFiles.EXTENSION, EXTENSION)));
        // A new JVM has loaded this stream already, and not the channels behind Files.createFile.
        new FileOutputStream(mark.file.toFile()).close();
        return mark;
    }

    /** The mark for an id of any characters. It is not placed yet. */
    public static StartMark named(Path directory, String id) {
        return new StartMark(directory.resolve(PREFIX + id.replaceAll("[^\\w.-]", "-") + EXTENSION));
    }

    /**
     * The marks in a directory and below it. For a JVM's own data file they are the marks beside it, or a shell's
     * {@code *.lagotto} would hide them.
     */
    public static List<StartMark> list(Path place) throws IOException {
        boolean isFile = Files.isRegularFile(place);
        if (isFile && !place.getFileName().toString().startsWith(PREFIX)) {
            return List.of();
        }
        try (Stream<Path> paths =
                isFile ? Files.list(place.resolveSibling("")) : Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(StartMark::isMark).sorted().map(StartMark::new).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static boolean isMark(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(PREFIX) && name.endsWith(EXTENSION) && Files.isRegularFile(file);
    }

    /** Marks a JVM that will write no data, with a sentence that gives the cause and the fix. */
    public void placeFor(String cause) throws IOException {
        WholeFiles.write(file, cause.getBytes(StandardCharsets.UTF_8));
    }

    /** What {@link #placeFor} was given, or the empty string. */
    public String cause() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(LONGEST_CAUSE), StandardCharsets.UTF_8).strip();
        }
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
