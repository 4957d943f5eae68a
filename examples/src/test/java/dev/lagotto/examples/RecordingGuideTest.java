package dev.lagotto.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.AddNodeGen;
import dev.lagotto.recorder.Grouping;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of docs/recording.md and docs/data-file.md. */
class RecordingGuideTest {
    private final AddNode add = AddNodeGen.create();

    @Test
    void countsExecutions() {
        try (Recording recording = Recording.start()) {
            add.execute(1, 2);
            add.execute(3, 4);

            Histogram histogram = recording.histogram();
            assertEquals(2, histogram.executions(AddNode.class, "doInt"));
            assertEquals(1, histogram.instances(AddNode.class, "doInt"));
        }
    }

    @Test
    void groupsByGuestFunction() {
        try (Context context = Context.create("js");
                Recording recording = Recording.start()) {
            Value twice = context.eval("js", "(function twice(x) { return x + x; })");
            twice.execute(1);
            twice.execute(2);

            Histogram byRoot = recording.histogram().groupBy(Grouping.ROOT, Grouping.NODE_CLASS);
            assertEquals(2, byRoot.group("twice").count("JSAddNode.doInt"));
        }
    }

    @Test
    void writesAndMergesDataFiles(@TempDir Path directory) throws IOException {
        try (Recording recording = Recording.start()) {
            add.execute(1, 2);

            DataFiles.write(recording.data(), DataFiles.ofThisJvm(directory));
            RunData merged = DataFiles.merge(DataFiles.list(directory));
            assertEquals(1, Histogram.of(merged).executions(AddNode.class, "doInt"));
        }
    }
}
