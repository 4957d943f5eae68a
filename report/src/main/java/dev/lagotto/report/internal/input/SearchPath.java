package dev.lagotto.report.internal.input;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files of one kind in some folders and jars. As on a class path, the first of a name wins. */
public final class SearchPath implements AutoCloseable {
    private interface Opener {
        InputStream open() throws IOException;
    }

    private record Entry(Path root, Opener opener) {}

    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<Path, Set<String>> namesByRoot = new HashMap<>();
    private final List<ZipFile> jars = new ArrayList<>();
    private final String suffix;

    /** Indexes the files whose names end in the suffix. Jars inside a folder count too. */
    public SearchPath(List<Path> roots, String suffix) {
        this.suffix = suffix;
        try {
            for (Path root : roots) {
                Map<String, Entry> found = new HashMap<>();
                add(root, found);
                found.forEach(entries::putIfAbsent);
                namesByRoot.put(root, found.keySet());
            }
        } catch (BadInputException e) {
            close();
            throw e;
        }
    }

    private void add(Path root, Map<String, Entry> found) {
        try {
            if (Files.isDirectory(root)) {
                addFolder(root, found);
            } else {
                addJar(root, found);
            }
        } catch (ZipException e) {
            throw new BadInputException(root + " is neither a folder nor a readable jar: " + e.getMessage(), e);
        } catch (IOException e) {
            throw BadInputException.cannotRead(root, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.cannotRead(root, new IOException(e.getMessage(), e));
        }
    }

    private void addFolder(Path folder, Map<String, Entry> found) throws IOException {
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.sorted().toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                if (name.endsWith(".jar") && Files.isRegularFile(file)) {
                    add(file, found);
                } else {
                    put(name, new Entry(folder, () -> Files.newInputStream(file)), found);
                }
            }
        }
    }

    private void addJar(Path file, Map<String, Entry> found) throws IOException {
        ZipFile jar = new ZipFile(file.toFile());
        jars.add(jar);
        jar.stream().forEach(entry -> put(entry.getName(), new Entry(file, () -> jar.getInputStream(entry)), found));
    }

    private void put(String name, Entry entry, Map<String, Entry> found) {
        if (name.endsWith(suffix) && !name.startsWith("META-INF/")) {
            found.putIfAbsent(name.substring(0, name.length() - suffix.length()), entry);
        }
    }

    /** The names, with slashes and without the suffix. */
    public Set<String> names() {
        return entries.keySet();
    }

    /** The names in one of the roots, those that an earlier root hides too. */
    Set<String> namesIn(Path root) {
        return namesByRoot.getOrDefault(root, Set.of());
    }

    public byte @Nullable [] read(String name) {
        Entry entry = entries.get(name);
        if (entry == null) {
            return null;
        }
        try (InputStream in = entry.opener().open()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw BadInputException.cannotRead(entry.root().resolve(name + suffix), e);
        }
    }

    @Override
    public void close() {
        for (ZipFile jar : jars) {
            try {
                jar.close();
            } catch (IOException e) {
                throw BadInputException.cannotRead(Path.of(jar.getName()), e);
            }
        }
    }
}
