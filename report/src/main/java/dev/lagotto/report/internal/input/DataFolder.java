package dev.lagotto.report.internal.input;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.internal.runs.StartMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folder in which a build has its JVMs record. It need not exist. */
public record DataFolder(Path path) {
    /** Whether it holds no data file and no mark. */
    public boolean isEmpty() {
        return contents().isEmpty();
    }

    /** Files that the user copied or merged into the folder have other names, or lie deeper, and stay. */
    public void deleteOwnRuns() {
        for (Path file : contents()) {
            try {
                if (path.equals(file.getParent())
                        && file.getFileName().toString().startsWith("run-")) {
                    Files.delete(file);
                }
            } catch (IOException e) {
                throw BadInputException.cannotWrite(file, e);
            }
        }
    }

    /** Makes the run not whole, for a cause that a sentence gives. */
    public void markUnrecorded(String id, String cause) {
        try {
            StartMark.named(path, id).placeFor(cause);
        } catch (IOException e) {
            throw BadInputException.cannotWrite(path, e);
        }
    }

    /** Undoes {@link #markUnrecorded}. */
    public void unmark(String id) {
        try {
            StartMark.named(path, id).remove();
        } catch (IOException e) {
            throw BadInputException.cannotWrite(path, e);
        }
    }

    private List<Path> contents() {
        List<Path> files = new ArrayList<>();
        try {
            if (Files.exists(path)) {
                files.addAll(DataFiles.list(path));
                StartMark.list(path).forEach(mark -> files.add(mark.file()));
            }
        } catch (IOException e) {
            throw BadInputException.cannotRead(path, e);
        }
        return files;
    }
}
