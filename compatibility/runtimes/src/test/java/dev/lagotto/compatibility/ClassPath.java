package dev.lagotto.compatibility;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The jars and directories that this test runs on. */
final class ClassPath {
    private ClassPath() {}

    static List<Path> entries() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .toList();
    }

    static Path jar(String artifact) {
        return entries().stream()
                .filter(entry -> isJarOf(entry, artifact))
                .findFirst()
                .orElseThrow();
    }

    static boolean isJarOf(Path entry, String... artifacts) {
        return entry.getFileName().toString().matches("(" + String.join("|", artifacts) + ")-\\d.*\\.jar");
    }

    static String join(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
