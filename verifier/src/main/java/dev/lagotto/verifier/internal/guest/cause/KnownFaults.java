package dev.lagotto.verifier.internal.guest.cause;

import dev.lagotto.introspection.MisuseException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A text file with one accepted cause on each line. It changes only on request, and then only grows. */
public final class KnownFaults {
    public static final String UPDATE_PROPERTY = "lagotto.faults.accept";

    private static final List<String> KINDS = List.of("order ", "crash ", "uncached ");

    private final @Nullable Path file;
    private final boolean updates = Boolean.getBoolean(UPDATE_PROPERTY);
    private final List<String> lines = new ArrayList<>();
    private final Set<String> keys = new TreeSet<>();

    public KnownFaults(@Nullable Path file) {
        this.file = file;
        if (file != null && (Files.exists(file) || !updates)) {
            read(file);
        }
    }

    private void read(Path path) {
        try {
            lines.addAll(Files.readString(path).replace("\uFEFF", "").lines().toList());
        } catch (IOException e) {
            throw new MisuseException(
                    Files.exists(path)
                            ? "Cannot read the known faults in " + path + " as UTF-8 text: " + e
                            : "There is no file of known faults at " + path.toAbsolutePath() + ". Run once with -D"
                                    + UPDATE_PROPERTY + "=true to write it.",
                    e);
        }
        for (int i = 0; i < lines.size(); i++) {
            String key = keyOf(lines.get(i));
            if (KINDS.stream().anyMatch(key::startsWith)) {
                keys.add(key);
            } else if (!key.isEmpty() && !key.startsWith("#")) {
                throw new MisuseException(path + ":" + (i + 1) + " is no known fault: \"" + key
                        + "\". Copy the line that " + "ends a fault's report, or start a comment with #.");
            }
        }
    }

    /** Spacing does not count. */
    static String keyOf(String line) {
        return line.replaceAll("[\\s\\h]+", " ").strip();
    }

    public boolean contains(String key) {
        return keys.contains(key);
    }

    /** The accepted causes that are not among these. */
    public List<String> otherThan(Collection<String> found) {
        return keys.stream().filter(key -> !found.contains(key)).toList();
    }

    /** Adds the causes that are new, in order, if the user has asked for that. The user's own lines stay. */
    public void acceptOnRequest(Collection<String> found) {
        if (file == null || !updates) {
            return;
        }
        for (String key : new TreeSet<>(found)) {
            if (keys.add(key)) {
                lines.add(key);
            }
        }
        try {
            Path parent = file.toAbsolutePath().getParent();
            if (parent != null) {
                Files.createDirectories(parent);
            }
            Files.write(file, lines, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new MisuseException("Cannot write the known faults to " + file + ": " + e, e);
        }
    }
}
