package dev.lagotto.recorder;

import static dev.lagotto.recorder.Programs.agent;
import static dev.lagotto.recorder.Programs.classPath;
import static dev.lagotto.recorder.Programs.home;
import static dev.lagotto.recorder.Programs.jars;
import static dev.lagotto.recorder.Programs.output;
import static dev.lagotto.recorder.Programs.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.model.ClassFiles;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.splice.ClassPatch;
import dev.lagotto.recorder.internal.splice.MethodPatch;
import dev.lagotto.recorder.programs.AllWitnesses;
import dev.lagotto.recorder.programs.Blocked;
import dev.lagotto.recorder.programs.EndOfStack;
import dev.lagotto.recorder.programs.EndlessWriter;
import dev.lagotto.recorder.programs.Isolated;
import dev.lagotto.recorder.programs.Overflow;
import dev.lagotto.recorder.programs.Script;
import dev.lagotto.recorder.programs.Spying;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Opcodes;

/** The agent jar that ships, in JVMs of its own. */
class AgentIT {
    private static final String WITNESSES = AllWitnesses.class.getName();

    @TempDir
    Path directory;

    @Test
    void changesNeitherAnswersNorStackTracesAndCountsTheSameBesideJacoco() throws Exception {
        String plain = programOutput(output("-cp", classPath(), WITNESSES));
        String jacoco = "-javaagent:" + jars("org.jacoco.agent") + "=includes=dev.lagotto.fixtures.*:*.Node,destfile="
                + directory.resolve("exec");
        assertThat(List.of(
                        output(agent(out("alone")), "-cp", classPath(), WITNESSES),
                        output(agent(out("first")), jacoco, "-cp", classPath(), WITNESSES),
                        output(jacoco, agent(out("last")), "-cp", classPath(), WITNESSES)))
                .map(AgentIT::programOutput)
                .containsOnly(plain);
        assertThat(read("alone").nodes())
                .hasSizeGreaterThan(40)
                .isEqualTo(read("first").nodes())
                .isEqualTo(read("last").nodes());
        assertThat(directory.resolve("exec"))
                .content(StandardCharsets.ISO_8859_1)
                .contains("KindNodeGen");
    }

    @Test
    void filtersLeaveClassesOutAndSaySo() throws Exception {
        output(agent(out("o") + ",include=*.Basics:*.Rewrites,exclude=*.KindNode"), "-cp", classPath(), WITNESSES);
        Histogram histogram = Histogram.of(read("o"));
        assertThat(histogram.executions(OverflowNode.class, "doExact")).isEqualTo(6);
        for (Class<?> type : List.of(KindNode.class, InlineCacheNode.class)) {
            assertThatThrownBy(() -> histogram.executions(type))
                    .hasMessage(type.getSimpleName()
                            + " was not counted: the agent's include or exclude option leaves it out");
        }
    }

    @Test
    void countsAndOpensALanguageOnTheModulePath() throws Exception {
        String output = output(
                agent(out("o")),
                "-p",
                jars("graalvm"),
                "--add-modules",
                "ALL-MODULE-PATH",
                "-cp",
                home(Script.class).toString(),
                Script.class.getName());
        assertThat(output).contains("[doInt, doString]");
        assertThat(Histogram.of(read("o")).count("JSAddNode.doInt")).isEqualTo(2);
        assertThat(read("o").uncounted()).isEmpty();
    }

    @Test
    void aLoaderThatCannotSeeTheAgentRunsUnharmedAndIsReported() throws Exception {
        String output = output(
                agent(out("o")),
                "-cp",
                home(Isolated.class).toString(),
                Isolated.class.getName(),
                classPath(),
                WITNESSES);
        assertThat(output).contains("doGeneric", "was not counted: its class loader does not see Lagotto");
        assertThatThrownBy(() -> Histogram.of(read("o")).executions(KindNode.class))
                .isInstanceOf(MisuseException.class);
    }

    @Test
    void aClassWithNoRoomForProbesRunsUnharmedAndIsReported() throws Exception {
        String name = "dev/lagotto/fixtures/BasicsFactory$KindNodeGen";
        ClassFile file =
                new ClassFile(ClassFiles.of(KindNode.class.getClassLoader()).read(name));
        ClassPatch patch = new ClassPatch(file);
        MethodPatch execute = patch.of(file.method("execute", "(Ljava/lang/Object;)Ljava/lang/Object;"));
        for (int length = execute.code.offset(execute.code.size); length < Character.MAX_VALUE; length++) {
            execute.entry.op(Opcodes.NOP);
        }
        Path padded = directory.resolve("classes/" + name + ".class");
        Files.createDirectories(padded.getParent());
        Files.write(padded, patch.toBytes());

        String path = Programs.path(directory.resolve("classes"), classPath());
        assertThat(output(agent(out("o")), "-cp", path, WITNESSES))
                .contains("doGeneric", "KindNodeGen was not counted: its method execute is too large for probes");
        assertThatThrownBy(() -> Histogram.of(read("o")).executions(KindNode.class))
                .isInstanceOf(MisuseException.class);
    }

    @Test
    void aClassThatLoadsDuringAStackOverflowIsCountedAfterwards() throws Exception {
        assertThat(output(agent(out("o")), "-cp", classPath(), Overflow.class.getName()))
                .doesNotContain("not counted");
        assertThat(read("o").uncounted()).isEmpty();
        assertThat(Histogram.of(read("o")).executions(KindNode.class)).isEqualTo(1);
    }

    @Test
    void nodesThatFirstRunAtTheEndOfAStackAreUnharmedAndCounted() throws Exception {
        assertThat(programOutput(output(agent(out("o")), "-cp", classPath(), EndOfStack.class.getName()))
                        .lines())
                .containsExactly("6 answers", "6 answers");
        Histogram histogram = Histogram.of(read("o"));
        assertThat(histogram.counts())
                .containsOnly(
                        entry("InlineCacheNode.doCached", 3L),
                        entry("InlineCacheNode.doGeneric", 3L),
                        entry("OverflowNode.doExact", 4L),
                        entry("OverflowNode.doWide", 2L));
        assertThat(histogram.specialization(InlineCacheNode.class, "doCached").overflows())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"attached,before", "attached,after", "agent,before", "mockito first,before"})
    void countsAreExactBesideMockito(String start, String order) throws Exception {
        List<String> command = new ArrayList<>();
        if (start.equals("mockito first")) {
            command.add("-javaagent:" + jars("byte-buddy-agent"));
        }
        if (!start.equals("attached")) {
            command.add(agent(out("o")));
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Spying.class.getName(), order));
        assertThat(output(command.toArray(String[]::new)))
                .contains("{doCached=101, doGeneric=0} {doCached=3, doGeneric=7} 1 []");
    }

    @Test
    void aStateThatCannotBeReadIsReportedAndNotGuessed() throws Exception {
        assertThat(output(agent(out("o")), "-cp", classPath(), WithoutClassFiles.class.getName()))
                .contains("KindNodeGen was not counted: its state could not be read");
        assertThat(read("o").uncounted()).extracting(Uncounted::nodeClass).containsExactly(KindNode.class.getName());
        assertThat(read("o").nodes().values()).allMatch(node -> node.siteData().isEmpty());
    }

    @Test
    void aFileThatCannotBeWrittenIsReportedAndLeavesTheMark() throws Exception {
        assertThat(output(agent(out("o")), "-cp", classPath(), Blocked.class.getName()))
                .contains("the data file could not be written", "this run is not whole");
        assertThat(directory.resolve("o").toFile().list()).anyMatch(name -> name.endsWith(".started"));
    }

    @Test
    void refusesToStartOnBadOptionsOrAnotherVersion() throws Exception {
        assertThat(Programs.run(agent("ouy=x"), "-version"))
                .isEqualTo(new Programs.Result(
                        2, "Lagotto: the agent has no option 'ouy'; did you mean out?" + System.lineSeparator()));
        Path resource = Files.createDirectory(directory.resolve("META-INF")).resolve("lagotto-recorder.version");
        Files.writeString(resource, "0.0.1");
        Programs.Result mismatch = Programs.run(agent(out("o")), "-cp", path(directory, classPath()), WITNESSES);
        assertThat(mismatch.exit()).isEqualTo(2);
        assertThat(mismatch.output()).contains("different versions of Lagotto", "0.0.1");
        assertThat(Programs.run(agent("out=" + resource), "-version").output())
                .startsWith("Lagotto: cannot make the directory " + resource);
    }

    @Test
    void aJvmThatIsKilledWhileItWritesLeavesAllDataWhole() throws Exception {
        Path earlier = directory.resolve("earlier.lagotto");
        DataFiles.write(
                RunData.builder().addCounter(new CounterId("earlier", "n"), 1).build(), earlier);
        Process writer = Programs.java(
                        "-cp",
                        path(System.getProperty("agentJar"), classPath()),
                        EndlessWriter.class.getName(),
                        directory.toString())
                .start();
        try {
            // Its own file, the earlier one, and one that is being written.
            while (directory.toFile().list().length < 3) {
                assertThat(writer.isAlive()).isTrue();
            }
        } finally {
            writer.destroyForcibly().waitFor();
        }
        assertThat(read("").counters()).hasSize(EndlessWriter.COUNTERS + 1);
    }

    /** Newer JVMs print warnings about Truffle, and any JVM prints one when it has no stack left to call an agent. */
    private static String programOutput(String output) {
        return output.replaceAll("(?m)^(WARNING|\\*\\*\\* java.lang.instrument).*\\R", "");
    }

    private String out(String name) {
        return "out=" + directory.resolve(name);
    }

    private RunData read(String name) throws IOException {
        return DataFiles.merge(DataFiles.list(directory.resolve(name)));
    }
}
