package dev.lagotto.report.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.report.internal.input.BadInputException;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds guest sources on disk. A file counts only if it has the fingerprint of the source that ran. */
public final class GuestSources {
    private static final int MOST_MEGABYTES = 16;

    private final List<Path> workingFolders;
    private final Map<String, List<Path>> byFileName = new HashMap<>();

    /**
     * Looks in these places.
     *
     * @param workingFolders what the names in the data are relative to
     * @param searched files, and folders in which a file of the right name may lie at any depth
     */
    public GuestSources(List<Path> workingFolders, List<Path> searched) {
        this.workingFolders = workingFolders.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
        for (Path place : searched) {
            try {
                index(place.toRealPath());
            } catch (IOException e) {
                throw BadInputException.cannotRead(place, e);
            }
        }
    }

    private void index(Path place) throws IOException {
        Files.walkFileTree(place, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                byFileName
                        .computeIfAbsent(String.valueOf(file.getFileName()), name -> new ArrayList<>())
                        .add(file);
                return FileVisitResult.CONTINUE;
            }
        });
    }

    GuestText find(GuestSource source) {
        if (source.name().isEmpty()) {
            return new GuestText.Excerpts("The language gives no lines for these nodes.");
        }
        if (source.fingerprint().isEmpty()) {
            return new GuestText.Excerpts("The data cannot tell whether a file is the one that ran.");
        }
        String reason = source.path().isEmpty()
                ? "It was not read from a file."
                : "Its file is not in the working folder; name its folder with the option for guest sources.";
        for (Path file : candidates(source)) {
            try {
                if (Files.size(file) > MOST_MEGABYTES << 20) {
                    reason = "The file is larger than " + MOST_MEGABYTES + " MB.";
                    continue;
                }
                String characters = new String(Files.readAllBytes(file), UTF_8);
                if (GuestSource.fingerprintOf(characters).equals(source.fingerprint())) {
                    return new GuestText.Whole(characters);
                }
                reason = "The file has changed since it ran.";
            } catch (IOException e) {
                reason = "The file cannot be read: " + e;
            }
        }
        return new GuestText.Excerpts(reason);
    }

    /** The data cannot send a report to a file outside the places that the user named. */
    private List<Path> candidates(GuestSource source) {
        Set<Path> files = new LinkedHashSet<>();
        for (Path folder : workingFolders) {
            Stream.of(source.path(), source.name())
                    .flatMap(name -> resolve(folder, name))
                    .filter(file -> file.startsWith(folder))
                    .forEach(files::add);
        }
        String name = source.name();
        files.addAll(byFileName.getOrDefault(name.substring(name.lastIndexOf('/') + 1), List.of()));
        return files.stream().filter(Files::isRegularFile).toList();
    }

    /** A source that is no file can have any name. */
    private static Stream<Path> resolve(Path folder, String name) {
        try {
            return Stream.of(folder.resolve(name).normalize());
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
