package dev.lagotto.recorder.internal.io;

import java.io.File;
import org.jspecify.annotations.Nullable;

/** Names for guest sources that are the same on every machine. */
public final class SourceNames {
    private static final String WORKING_DIRECTORY = new File("").getAbsolutePath() + File.separator;

    private SourceNames() {}

    /** The file of a source: relative to the working directory if it lies there, and empty if it has none. */
    public static String path(@Nullable String path) {
        String given = path == null ? "" : path;
        return (given.startsWith(WORKING_DIRECTORY) ? given.substring(WORKING_DIRECTORY.length()) : given)
                .replace(File.separatorChar, '/');
    }

    /** The path of a source relative to the working directory. One that lies elsewhere goes by its name. */
    public static String relative(@Nullable String path, String name) {
        String given = path == null ? name : path;
        if (given.startsWith(WORKING_DIRECTORY)) {
            return given.substring(WORKING_DIRECTORY.length()).replace(File.separatorChar, '/');
        }
        File file = new File(given);
        if (file.isAbsolute() || (path != null && path.contains(":/"))) {
            return file.getName();
        }
        return path == null ? name : path.replace(File.separatorChar, '/');
    }
}
