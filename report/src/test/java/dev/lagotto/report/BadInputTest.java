package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.cli.LagottoCommand;
import dev.lagotto.report.sample.Program;
import java.io.File;
import java.io.IOException;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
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
    void anArgumentThatSelectsNothingBesideAGoodOne() throws IOException {
        Path empty = Files.createDirectory(temp.resolve("empty"));
        for (String command : List.of("check", "report")) {
            String more = command.equals("check") ? "--min-coverage=0" : "--title=t";
            Cli.overSample(command, data, more, empty).isRefused("no data in " + empty);
            Cli.overSample(command, data, more, "--classes", empty).isRefused("no node classes in " + empty);
            Cli.overSample(command, data, more, "--classes", "target/classes").isRefused("no node classes in target");
            Cli.overSample(command, data, more, "--include", "*Twice*,*Lokup*").isRefused("--include '*Lokup*'");
            Cli.overSample(command, data, more, "--exclude", "KindNode")
                    .isRefused("--exclude 'KindNode'", "whole name");
            Cli.overSample(command, data, more, "--class-path", "gone.jar").isRefused("--class-path 'gone.jar'");
        }
        Path programs = Files.writeString(temp.resolve("main.x"), "2 * n");
        Cli.overSample("report", data, "--guest-sources", programs, "--guest-sources", empty)
                .isRefused("no guest program that ran is in " + empty);
        Cli.run("histogram", data, empty).isRefused("no data in " + empty);
        Cli.run("merge", data, empty, "--out", temp.resolve("all.lagotto")).isRefused("no data in " + empty);
        Cli.run("describe", "TwiceNode", "--classes", Cli.CLASSES, "--classes", empty)
                .isRefused("no node classes in " + empty);
        Cli.overSample("report", data, "--sources", "src/test/java", "--sources", "src", "--html", temp.resolve("html"))
                .isRefused("no source of these classes in src;");
    }

    @Test
    void anEmptyArgumentIsNotTheWorkingFolderOrEverything() {
        Cli.overSample("report", data, "").isRefused("path is empty");
        Cli.overSample("report", data, "--html", "").isRefused("--html", "path is empty");
        Cli.overSample("report", data, "--include", "").isRefused("no pattern");
        Cli.overSample("report", data, "--include", " ,").isRefused("no pattern");
    }

    @Test
    void argumentsThatOverlapOrComeFromABuildToolAreFine() {
        String classPath = "never-made" + File.pathSeparator + File.pathSeparator + Cli.CLASSES;
        Cli.overSample("report", data, data, "--classes", Cli.CLASSES.toAbsolutePath(), "--class-path", classPath)
                .outOnExit(0);
        Cli.overSample("report", data, "--include", "*Twice*, *Kind*", "--exclude", "*Lookup*")
                .outOnExit(0);
    }

    @Test
    void standardOutputThatCannotBeWritten() {
        String classes = "--classes=" + Cli.CLASSES;
        for (String[] args : new String[][] {
            {"histogram", data.toString()},
            {"histogram", data.toString(), "--format=csv"},
            {"report", data.toString(), classes},
            {"check", data.toString(), classes, "--min-coverage=0"},
            {"diff", data.toString(), data.toString()},
            {"describe", "TwiceNode", classes},
            {"report", "--help"}
        }) {
            StringWriter err = new StringWriter();
            // A pipe with no reader fails each write.
            int exitCode = LagottoCommand.commandLine()
                    .setOut(new PrintWriter(new PipedWriter()))
                    .setErr(new PrintWriter(err))
                    .execute(args);
            assertThat(exitCode).as(args[0]).isEqualTo(2);
            assertThat(err.toString()).contains("cannot write to standard output");
        }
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
        Cli.overSample("report", data, "--xml", file, "--csv", temp.resolve("./file"))
                .isRefused("two reports");
        Cli.run("merge", data, "--out", Files.createDirectory(temp.resolve("folder.lagotto")))
                .isRefused("cannot write", "no regular file");
        assertThat(file).hasContent("mine");
    }

    private static Cli check(Path data) {
        return Cli.overSample("check", data, "--min-coverage", 0);
    }
}
