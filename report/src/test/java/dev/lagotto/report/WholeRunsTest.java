package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.input.DataFolder;
import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What gates make of data folders as JVMs leave them. {@link GatedScriptsIT} has real JVMs leave some. */
class WholeRunsTest {
    private static final String LOST = "1 JVM started under the agent and wrote no data at the end (run-b)";

    @TempDir
    Path temp;

    Path data;
    Path fileOfA;

    @BeforeEach
    void oneJvmEnds() throws IOException {
        data = temp.resolve("data");
        fileOfA = write(new Run("a", Run.Maker.AGENT, true), data.resolve("run-a.lagotto"));
    }

    @Test
    void aMissingJvmIsRefusedHoweverTheDataIsGiven() throws IOException {
        Files.createFile(data.resolve("run-b.started"));
        Path merged = temp.resolve("all.lagotto");
        assertThat(Cli.run("merge", data, "--out", merged).err()).contains(LOST);

        for (Path place : new Path[] {data, temp, fileOfA, merged}) {
            check(place).isRefused("not whole", LOST, "run the tests again");
        }
        Path baseline = temp.resolve("baseline.txt");
        Cli.overSample("check", data, "--baseline", baseline, "--update-baseline")
                .isRefused(LOST);
        assertThat(baseline).doesNotExist();
        assertThat(Cli.run("histogram", data).err()).contains(LOST);

        Path late = write(new Run("b", Run.Maker.AGENT, true), temp.resolve("late/run-b.lagotto"));
        Cli.overSample("check", merged, late, "--min-coverage", 0).outOnExit(0);
    }

    @Test
    void aFolderWithOnlyAMarkNamesTheLostJvm() throws IOException {
        Path fork = Files.createDirectory(temp.resolve("fork"));
        Files.createFile(fork.resolve("run-b.started"));

        check(fork).isRefused(LOST);
        Cli.overSample("check", data, fork, "--min-coverage", 0).isRefused(LOST);
    }

    @Test
    void aJvmThatDiedAfterItsWriteIsWhole() throws IOException {
        Files.createFile(data.resolve("run-a.started"));

        check(data).outOnExit(0);
    }

    @Test
    void whatCodeTookFromTheAgentMidwayIsNoWholeJvm() throws IOException {
        write(new Run("b", Run.Maker.AGENT, false), data.resolve("midway.lagotto"));

        check(data).isRefused(LOST);
    }

    @Test
    void recordingsAloneAreRefusedMergedOrNot() throws IOException {
        Path own = write(new Run("c", Run.Maker.CODE, true), temp.resolve("own/run-c.lagotto"));
        Path merged = temp.resolve("merged.lagotto");
        Cli.run("merge", own, "--out", merged).outOnExit(0);

        check(own).isRefused("The agent wrote none of this data", "@{argLine}", "forkCount");
        check(merged).isRefused("The agent wrote none of this data");
        Cli.overSample("check", data, own, "--min-coverage", 0).outOnExit(0);
    }

    @Test
    void aBuildToolsMarkGivesItsCauseUntilTheNextBuild() throws IOException {
        Path copied = Files.copy(fileOfA, data.resolve("from-another-machine.lagotto"));
        DataFolder folder = new DataFolder(data);
        folder.markUnrecorded("my module:unit tests", "The unit tests had no agent.");
        check(data).isRefused("cannot be checked. The unit tests had no agent.");

        folder.deleteOwnRuns();
        assertThat(data.toFile().listFiles()).containsExactly(copied.toFile());
        check(data).outOnExit(0);
    }

    @Test
    void aFileOfFormat1IsTakenAsWhole() {
        Path old = Path.of("../recorder/src/test/resources/version-1.lagotto");
        Path merged = temp.resolve("merged.lagotto");
        Cli.run("merge", old, "--out", merged).outOnExit(0);

        for (Path file : new Path[] {old, merged}) {
            Cli.run("check", file, "--classes", "../fixtures/target/classes", "--min-coverage", 0)
                    .outOnExit(0);
        }
    }

    @Test
    void aRunCountsOnce() throws IOException {
        Path copy = Files.copy(fileOfA, temp.resolve("copy.lagotto"));
        write(new Run("b", Run.Maker.AGENT, true), data.resolve("run-b.lagotto"));
        Path merged = temp.resolve("merged.lagotto");
        Cli.run("merge", data, copy, "--out", merged).outOnExit(0);

        assertThat(Cli.run("histogram", copy, merged, data, "--format=csv").outOnExit(0))
                .contains("doInt,2,2");
    }

    private static Path write(Run run, Path file) throws IOException {
        RunData counts = Samples.record(() -> Program.twice(1));
        DataFiles.write(counts.madeBy(run), file);
        return file;
    }

    private static Cli check(Path place) {
        return Cli.overSample("check", place, "--min-coverage", 0);
    }
}
