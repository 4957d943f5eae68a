package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadInputTest {
    @TempDir
    Path temp;

    Path data;

    @BeforeEach
    void record() throws IOException {
        data = Samples.save(() -> Program.twice(1), temp.resolve("data"));
    }

    @Test
    void noData() throws IOException {
        check(temp.resolve("missing")).isRefused("missing", "no such file");
        check(Files.createDirectory(temp.resolve("empty"))).isRefused("no data in", "empty");
        check(Samples.save(RunData.EMPTY, temp.resolve("idle"))).isRefused("no Truffle DSL node ran");
    }

    @Test
    void aDamagedFileAmongGoodOnes() throws IOException {
        byte[] good = Files.readAllBytes(DataFiles.list(data).get(0));
        Files.write(data.resolve("cut.lagotto"), java.util.Arrays.copyOf(good, good.length - 5));

        check(data).isRefused("cut.lagotto", "damaged");
        Cli.run("histogram", data).isRefused("cut.lagotto");
    }

    @Test
    void noNodeClasses() throws IOException {
        Cli.run("report", data, "--classes", data).isRefused("no node classes in " + data);
        Cli.run("report", data, "--classes", temp.resolve("gone.jar")).isRefused("gone.jar", "no such file");
        Cli.run("report", data, "--classes", Files.writeString(temp.resolve("text.jar"), "text"))
                .isRefused("text.jar", "readable jar");
        Cli.overSample("report", data, "--include", "nothing.*").isRefused("includes and excludes");
    }

    @Test
    void aMissingSuperclassNamesTheClassPath() throws IOException {
        Path from = Cli.CLASSES.resolve("dev/lagotto/report/sample");
        Path to = Files.createDirectories(temp.resolve("classes/dev/lagotto/report/sample"));
        for (String name : List.of("Nodes$TwiceNode.class", "NodesFactory$TwiceNodeGen.class")) {
            Files.copy(from.resolve(name), to.resolve(name));
        }

        Cli.run("report", data, "--classes", temp.resolve("classes"))
                .isRefused("Nodes$Unary was not found", "class path");
        assertThat(Cli.run("report", data, "--classes", temp.resolve("classes"), "--class-path", Cli.CLASSES)
                        .outOnExit(0))
                .containsPattern("Specializations +1 of 3");
    }

    @Test
    void sourcesBelowTheWrongRoot() {
        assertThat(Cli.overSample("report", data, "--sources", "src", "--html", temp.resolve("html"))
                        .outOnExit(0))
                .contains("The sources hold no file of these nodes");
    }

    @Test
    void misuse() {
        Cli.run("reprot").isRefused("report");
        Cli.run("report", data).isRefused("--classes", "lagotto report --help");
        assertThat(Cli.run().err()).contains("Usage:", "histogram", "describe");
    }

    @Test
    void anOutputThatCannotBeWritten() throws IOException {
        Path file = Files.writeString(temp.resolve("file"), "mine");

        Cli.overSample("report", data, "--html", file).isRefused("cannot write", "not a folder");
        Cli.overSample("report", data, "--xml", file.resolve("report.xml")).isRefused("cannot write", "report.xml");
        assertThat(file).hasContent("mine");
    }

    private static Cli check(Path data) {
        return Cli.overSample("check", data, "--min-coverage", 0);
    }
}
