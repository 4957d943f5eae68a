package dev.lagotto.report;

import static dev.lagotto.report.Samples.NODES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    @TempDir
    Path temp;

    @Test
    void summarisesARun() throws IOException {
        Path data = Samples.save(Samples.full("table[key]"), temp);

        assertThat(Cli.overSample("report", data).outOnExit(0).replaceAll("java:\\d+", "java:N"))
                .isEqualTo("""
                Specialization coverage
                  Specializations   8 of 12 (66.6%)
                  Transitions       5 of 6 (83.3%)
                  Node classes      5 of 6 (83.3%)

                Megamorphic sites, by executions of the generic case
                  7   main.x:3 in find: table[key]
                      LookupNode saw <int>. It overflowed doCached, whose limit is 2, with <int>, and went on with doGeneric.
                  1   lib.x:7 in rare: cold[key]
                      LookupNode saw <int>. It overflowed doCached, whose limit is 2, with <int>, and went on with doGeneric.

                Sites that keep respecializing, by respecializations
                  29   main.x:4 in fickle: global
                       FickleNode saw <DefaultAssumption>. It specialized again 29 times, and ran doAssume.

                Polymorphism that is not reported, by executions off the main case
                  1   main.x:2 in kind: typeof v
                      KindNode saw <String> and <int>. It ran doIt(String) and doIt(int).

                Uncached executions
                  1   LookupNode
                      It ran doGeneric.
                      Called by Program.lookUpUncached(Program.java:N).

                What to test next
                  TwiceNode         doError never ran
                  BoxingNode        doOther never ran
                  NeverLoadedNode   nothing ran
                """);
    }

    @Test
    void aReplacerThatComesFirstIsNoTransition() throws IOException {
        Samples.save(
                () -> {
                    Program.twice(1);
                    Program.lookUpKeys(2, "f", "main.x", 1, "full, but not past its limit");
                },
                temp);

        assertThat(Cli.overSample("report", temp).outOnExit(0)).containsPattern("Transitions +0 of 6");
    }

    @Test
    void addsUpFoldersAndCountsAFileOnce() throws IOException {
        Path first = Samples.save(() -> Program.twice(1, 2), temp.resolve("one"));
        Path second = Samples.save(() -> Program.twice(3, "a"), temp.resolve("machine two/fork"));
        Path csv = temp.resolve("coverage.csv");

        Cli.run("report", first, second, temp, "--classes", Cli.CLASSES, "--include", "*TwiceNode", "--csv", csv)
                .outOnExit(0);

        assertThat(Files.readString(csv).replace(NODES, "").replace("dev.lagotto.report.", ""))
                .isEqualTo("""
                package,node,library,specialization,covered,executions,uncached_executions,rewrites,transitions_seen,transitions_missed
                sample,TwiceNode,,doInt,true,3,0,0,0,2
                sample,TwiceNode,,doLong,false,0,0,0,0,0
                sample,TwiceNode,,doError,true,1,0,0,0,0
                """);
    }

    @Test
    void namesAndLeavesOutDataOfAnotherVersion() throws IOException {
        NodeData now = Samples.record(() -> Program.twice(1))
                .nodes()
                .values()
                .iterator()
                .next();
        NodeId other = new NodeId(now.id().className(), "", "other");
        Samples.save(
                RunData.builder()
                        .add(new NodeData(
                                other,
                                now.total(),
                                now.specializations(),
                                now.combinations(),
                                now.sites(),
                                now.respecializations()))
                        .build(),
                temp);
        Samples.save(() -> Program.twice("a"), temp);

        Cli report = Cli.overSample("report", temp);

        assertThat(report.outOnExit(0)).containsPattern("Specializations +1 of 12");
        assertThat(report.err()).contains("another version of " + NODES + "TwiceNode");
    }

    @Test
    void aClassThatWasNotInstrumentedIsNotZeroAndFailsTheGate() throws IOException {
        Uncounted gap = new Uncounted(
                "dev.lagotto.report.sample.NodesFactory$KindNodeGen", NODES + "KindNode", "method too large", false);
        Samples.save(
                RunData.builder()
                        .add(Samples.record(() -> Program.twice(1)))
                        .add(gap)
                        .build(),
                temp);

        Cli report = Cli.overSample("report", temp);

        assertThat(report.outOnExit(0)).containsPattern("Specializations +1 of 10");
        assertThat(report.err()).contains("KindNode was not measured", "method too large");
        assertThat(Cli.overSample("check", temp, "--min-coverage", 0).outOnExit(1))
                .contains("KindNode was not measured");
        Cli.overSample("check", temp, "--min-coverage", 0, "--exclude", "*KindNode")
                .outOnExit(0);
    }

    @Test
    void readsEveryFixtureShape() throws Exception {
        Samples.save(() -> Program.twice(1), temp);
        Path fixtures = Path.of(dev.lagotto.fixtures.NegateNode.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path csv = temp.resolve("all.csv");

        Cli report = Cli.run(
                "report",
                temp,
                "--classes",
                fixtures,
                "--class-path",
                System.getProperty("java.class.path"),
                "--csv",
                csv,
                "--html",
                temp.resolve("html"));

        assertThat(report.outOnExit(0)).containsPattern("Specializations +0 of \\d{3}");
        assertThat(report.err()).doesNotContain("Warning");
        assertThat(csv).content().contains("Receiver,com.oracle.truffle.api.interop.InteropLibrary,");
    }
}
