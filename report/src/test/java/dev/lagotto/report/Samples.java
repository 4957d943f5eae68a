package dev.lagotto.report;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    /** A run in which LookupNode went megamorphic at each of these places, which are pairs of a start and a length. */
    static RunData withSites(String name, String text, int... places) {
        NodeData node = record(() -> Program.lookUpKeys(3, "f", "x", 1, "x"))
                .nodes()
                .values()
                .iterator()
                .next();
        SiteData site = node.siteData().get(0);
        GuestSource source = GuestSource.of(name, name, "sample", text);
        Source lines = Source.newBuilder("sample", text, name).build();
        List<SiteData> sites = new ArrayList<>();
        for (int i = 0; i < places.length; i += 2) {
            SourceSection at = lines.createSection(places[i], places[i + 1]);
            GuestPlace place = new GuestPlace(
                    source,
                    "f",
                    "",
                    at.getStartLine(),
                    at.getStartColumn(),
                    at.getEndLine(),
                    at.getCharIndex(),
                    at.getCharLength(),
                    at.getCharacters().toString(),
                    "");
            sites.add(new SiteData(
                    place,
                    "",
                    site.kind(),
                    site.usage(),
                    site.arguments(),
                    site.slowExecutions(),
                    site.respecializations(),
                    site.overflows(),
                    site.history()));
        }
        return RunData.builder()
                .add(new NodeData(
                        node.id(),
                        node.total(),
                        node.specializations(),
                        node.combinations(),
                        sites,
                        node.respecializations(),
                        Map.of()))
                .build();
    }

    private static void test(String name, Runnable body) {
        try (RecordedTest unused = RecordedTest.begin(name)) {
            body.run();
        }
    }
}
