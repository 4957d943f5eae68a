package dev.lagotto.recorder.programs;

import dev.lagotto.recorder.data.DataFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts a folder where the agent will write its file. */
public final class Blocked {
    private Blocked() {}

    public static void main(String[] args) throws IOException {
        Files.createDirectories(DataFiles.ofThisJvm(Path.of(System.getProperty("lagotto.agent")))
                .resolve("taken"));
    }
}
