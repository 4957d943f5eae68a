package dev.lagotto.report;

import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;

/** Real recordings of the sample nodes. */
final class Samples {
    static final String NODES = "dev.lagotto.report.sample.Nodes$";
    static final String MARKUP = "=1+1 | <img src=x onerror=\"document.title='run'\"></script> & [a](b) `c` @team";

    private Samples() {}

    static RunData record(Runnable work) {
        try (Recording recording = Recording.start()) {
            work.run();
            return recording.data();
        }
    }

    /** Adds a data file of a whole run to a folder, and returns the folder. */
    static Path save(RunData run, Path folder) throws IOException {
        DataFiles.write(
                run.madeBy(new Run(Run.newId(), Run.Maker.AGENT, true)),
                folder.resolve(UUID.randomUUID() + DataFiles.EXTENSION));
        return folder;
    }

    static Path save(Runnable work, Path folder) throws IOException {
        return save(record(work), folder);
    }

    /** Eight of twelve specializations, five of six transitions, and each kind of finding. */
    static RunData full(String guestText) {
        RunData run = record(() -> {
            test("TwiceTest.overflows", () -> Program.twice(1, 2, Integer.MAX_VALUE));
            test(guestText, () -> Program.lookUpKeys(9, "find", "main.x", 3, guestText));
            Program.lookUpKeys(3, "rare", "lib.x", 7, "cold[key]");
            Program.kind(1, "a");
            Program.lookUpUncached();
            Program.invalidateOften();
            Program.runUnboxed();
        });
        return RunData.builder()
                .add(run)
                .addCounter(new CounterId("calls", guestText), 3)
                .addCounter(new CounterId("calls", "direct"), 9)
                .addCounter(new CounterId("~allocations", "arrays"), 5)
                .addInstructions(new Origin("sample.Interpreter", "load.local", "", "", "", ""), 1234)
                .build();
    }

    private static void test(String name, Runnable body) {
        try (RecordedTest unused = RecordedTest.begin(name)) {
            body.run();
        }
    }
}
