package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.format.Decoder;
import dev.lagotto.recorder.internal.format.DistinctRuns;
import dev.lagotto.recorder.internal.format.Envelope;
import dev.lagotto.recorder.internal.io.WholeFiles;
import dev.lagotto.recorder.internal.packed.Shelf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads, writes and merges data files. */
public final class DataFiles {
    /** How the name of a data file ends. */
    public static final String EXTENSION = ".lagotto";

    private static final String OF_THIS_JVM = Run.newId();

    private DataFiles() {}

    /** The file in a directory that belongs to this JVM. Every call gives the same name. */
    public static Path ofThisJvm(Path directory) {
        return directory.resolve("run-" + OF_THIS_JVM + EXTENSION);
    }

    /** The {@link Run#id} of the agent's recording in this JVM, which is also in the name of its file. */
    public static String idOfThisJvm() {
        return OF_THIS_JVM;
    }

    /** Writes or replaces a file, and makes its directory. A reader finds the old file or the new, never a part. */
    public static void write(RunData data, Path file) throws IOException {
        WholeFiles.write(file, new WholeFiles.Content() {
            @Override
            public void writeTo(Path temporary) throws IOException {
                Envelope.write(data, temporary);
            }
        });
    }

    /**
     * Reads one file.
     *
     * @throws DataFileException if it is damaged, or newer than this version of Lagotto
     */
    public static RunData read(Path file) throws IOException {
        return merge(List.of(file));
    }

    /** The data files in a directory and below it, sorted. A path that is itself a file gives just that file. */
    public static List<Path> list(Path directory) throws IOException {
        if (Files.isRegularFile(directory)) {
            return List.of(directory);
        }
        try (Stream<Path> paths = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> path.toString().endsWith(EXTENSION) && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Reads files and adds them up. A {@link Run} counts once, however many of them hold it. No file is changed.
     *
     * @throws DataFileException for the first one that is damaged, or newer than this version of Lagotto; and for
     *     two merged files that share only some of their runs
     */
    public static RunData merge(List<Path> files) throws IOException {
        RunData.Builder sum = RunData.builder();
        Shelf shelf = new Shelf();
        for (Path file : files.size() == 1 ? files : DistinctRuns.among(files)) {
            Decoder.read(file, sum, shelf);
        }
        return sum.build();
    }
}
