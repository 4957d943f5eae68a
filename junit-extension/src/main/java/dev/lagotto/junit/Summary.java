package dev.lagotto.junit;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.io.WholeFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * What this JVM leaves in an output directory. A build tool may start JUnit once for each test class, so it lives as
 * long as the JVM, and is written again each time that JUnit ends.
 */
final class Summary {
    private static final Map<Path, Summary> OF_DIRECTORY = new HashMap<>();

    private final Path dataFile;
    private final SummaryText text = new SummaryText();
    private RunData.@Nullable Builder recorded;

    private Summary(Path directory) {
        dataFile = DataFiles.ofThisJvm(directory);
    }

    static Summary of(ExtensionContext context) {
        ExtensionContext.Store store = context.getRoot().getStore(SpecializationExtension.NAMESPACE);
        if (store.get(WriteAtEnd.class) instanceof WriteAtEnd known) {
            return known.summary;
        }
        synchronized (OF_DIRECTORY) {
            if (store.get(WriteAtEnd.class) == null) {
                String output = context.getConfigurationParameter("lagotto.output")
                        .orElse(System.getProperty("lagotto.agent", "target/lagotto"));
                Path directory = Path.of(output.strip()).toAbsolutePath().normalize();
                OF_DIRECTORY.putIfAbsent(directory, new Summary(directory));
                store.put(WriteAtEnd.class, new WriteAtEnd(Objects.requireNonNull(OF_DIRECTORY.get(directory))));
            }
        }
        return of(context);
    }

    synchronized void add(String test, boolean failed, List<NodeResult> outcomes) {
        text.add(test, failed, outcomes);
    }

    synchronized void add(RunData data) {
        if (recorded == null) {
            recorded = RunData.builder();
        }
        recorded.add(data);
    }

    private synchronized void write() throws IOException {
        String id = dataFile.getFileName().toString().replace("run-", "").replace(DataFiles.EXTENSION, "");
        Path file = dataFile.resolveSibling("summary-" + id + ".txt");
        try {
            WholeFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
            if (recorded != null) {
                DataFiles.write(recorded.build(), dataFile);
            }
        } catch (IOException e) {
            throw new IOException(
                    "Lagotto cannot write to " + file.getParent() + " (" + e
                            + "); set the configuration parameter lagotto.output to a directory that it can",
                    e);
        }
    }

    // JUnit before 5.13 closes only a CloseableResource, and later ones warn unless it is AutoCloseable too.
    @SuppressWarnings("deprecation")
    private static final class WriteAtEnd implements AutoCloseable, ExtensionContext.Store.CloseableResource {
        private final Summary summary;

        WriteAtEnd(Summary summary) {
            this.summary = summary;
        }

        @Override
        public void close() throws IOException {
            summary.write();
        }
    }
}
