package dev.lagotto.report.internal.html;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * Writes a report beside the old one and swaps it in at the end. A report is one index file and one folder, so all
 * else in the output folder is left alone.
 */
final class ReportFolder implements AutoCloseable {
    static final String INDEX = "index.html";
    static final String PAGES = "lagotto-pages";

    private final Path target;
    private final Path staging;

    ReportFolder(Path target) throws IOException {
        this.target = target;
        staging = target.resolve(
                ".lagotto-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        if (!Files.isDirectory(target)) {
            Files.createDirectories(target);
        }
        Files.createDirectories(staging.resolve(PAGES));
    }

    void write(String path, byte[] content) throws IOException {
        Files.write(staging.resolve(path), content);
    }

    /** Replaces the old report, and returns the index. */
    Path commit() throws IOException {
        Path pages = target.resolve(PAGES);
        Path oldPages = staging.resolve("old");
        if (Files.exists(pages, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(pages, oldPages);
        }
        try {
            Files.move(staging.resolve(PAGES), pages);
            return Files.move(staging.resolve(INDEX), target.resolve(INDEX), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (Files.notExists(staging.resolve(PAGES))) {
                Files.move(pages, staging.resolve(PAGES));
            }
            if (Files.exists(oldPages, LinkOption.NOFOLLOW_LINKS)) {
                Files.move(oldPages, pages);
            }
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(staging)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
