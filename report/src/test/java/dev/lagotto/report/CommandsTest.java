package dev.lagotto.report;

import static dev.lagotto.report.Samples.NODES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path temp;

    @Test
    void histogram() throws IOException {
        Samples.save(() -> Program.twice(1, 2, 3), temp);

        assertThat(Cli.run("histogram", temp).outOnExit(0)).contains("TwiceNode", "doLong", "main.x~1");
        assertThat(Cli.run("histogram", temp, "--group-by", "source,root").outOnExit(0))
                .containsSubsequence("main.x", "double");
        assertThat(Cli.run("histogram", temp, "--format", "csv").outOnExit(0))
                .startsWith("node,specialization,instances,executions\n" + NODES + "TwiceNode,doInt,1,3\n");
        Cli.run("histogram", temp, "--instructions").isRefused("no instruction counts");
    }

    @Test
    void merge() throws IOException {
        Path forks = Samples.save(() -> Program.twice(1), temp.resolve("forks"));
        Samples.save(() -> Program.twice(1, 2), forks);
        Path merged = temp.resolve("all.lagotto");

        assertThat(Cli.run("merge", forks, "--out", merged).outOnExit(0)).contains("Merged 2 files");
        assertThat(Cli.run("histogram", merged, "--format", "csv").outOnExit(0)).contains("doInt,2,3");
        Cli.run("merge", forks, "--out", forks.resolve("all.lagotto")).isRefused("write it elsewhere");
        Cli.run("merge", forks, "--out", temp.resolve("all.bin")).isRefused(".lagotto");
    }

    @Test
    void diff() throws IOException {
        Path before = Samples.save(
                () -> {
                    Program.twice(1);
                    Program.lookUpKeys(1, "find", "main.x", 3, "table[key]");
                },
                temp.resolve("before"));
        Path after =
                Samples.save(() -> Program.lookUpKeys(3, "find", "main.x", 3, "table[key]"), temp.resolve("after"));

        assertThat(Cli.run("diff", before, before).outOnExit(0)).isEqualTo("No difference.\n");
        assertThat(Cli.run("diff", before, after).outOnExit(0).replace(NODES, ""))
                .isEqualTo("""
                Specializations that no longer run (1)
                  TwiceNode doInt

                Specializations that now run (1)
                  LookupNode doGeneric

                New megamorphic sites (1)
                  LookupNode at main.x in find

                Transitions that are now seen (2)
                  LookupNode: doCached goes past its limit
                  LookupNode: doCached is replaced by doGeneric

                Largest changes in executions
                  Before   After
                       1       2   LookupNode doCached
                """);
    }

    @Test
    void describe() {
        assertThat(Cli.run("describe", "LookupNode", "--classes", Cli.CLASSES).outOnExit(0))
                .isEqualTo("""
                dev.lagotto.report.sample.Nodes$LookupNode (Nodes.java)
                  doCached    takes: int
                              guards: key == cachedKey
                              limit: 2
                              caches: int cachedKey
                  doGeneric   takes: int
                              replaces: doCached
                Transitions
                  doCached goes past its limit
                  doCached is replaced by doGeneric
                  the uncached version runs
                It reports polymorphism.
                """);
        Cli.run("describe", "LookpNode", "--classes", Cli.CLASSES).isRefused("did you mean LookupNode?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"histogram", "report", "check", "diff", "merge", "describe"})
    void help(String command) {
        assertThat(Cli.run(command, "--help").outOnExit(0)).contains("Usage: lagotto " + command, "Exit codes");
    }
}
