package dev.lagotto.recorder.programs;

import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.nio.file.Path;

/** Replaces its data file with a large one, again and again. */
public final class EndlessWriter {
    public static final int COUNTERS = 400;

    private EndlessWriter() {}

    public static void main(String[] args) throws IOException {
        RunData.Builder builder = RunData.builder();
        for (int i = 0; i < COUNTERS; i++) {
            builder.addCounter(new CounterId("group", i + "x".repeat(20_000)), 1);
        }
        RunData data = builder.build();
        while (true) {
            DataFiles.write(data, DataFiles.ofThisJvm(Path.of(args[0])));
        }
    }
}
