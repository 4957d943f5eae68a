package dev.lagotto.instructions;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.graal.python.PythonLanguage;
import com.oracle.graal.python.nodes.bytecode_dsl.PBytecodeDSLRootNodeGen;
import dev.lagotto.recorder.Dump;
import dev.lagotto.recorder.Grouping;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stock GraalPy, whose interpreter comes from the Bytecode DSL. */
class GraalPyIT {
    private static final Source PROGRAM =
            Source.newBuilder("python", """
            def probe_fib(n):
                return n if n < 2 else probe_fib(n - 1) + probe_fib(n - 2)

            def probe_squares(n):
                for i in range(n):
                    yield i * i

            def probe_mix(n):
                total = 0
                for square in probe_squares(n):
                    try:
                        total += 10 / (square % 3)
                    except ZeroDivisionError:
                        total += len(str(square))
                return total

            def probe_one():
                return 1
            """, "program.py").buildLiteral();

    private static Context context;

    @BeforeAll
    static void open() {
        // Otherwise a garbage collection runs Python's weak reference callbacks in the middle of a test.
        context = Context.newBuilder("python")
                .allowExperimentalOptions(true)
                .option("python.NoAsyncActions", "true")
                .build();
        context.eval(PROGRAM);
    }

    @AfterAll
    static void close() {
        context.close();
    }

    @Test
    void overlappingRecordingsCountOnceForTheAgent() {
        List<Supplier<RunData>> file = new ArrayList<>();
        context.enter();
        PythonLanguage language = PythonLanguage.get(null);
        context.leave();
        Runnable call = context.getBindings("python").getMember("probe_one")::executeVoid;

        Runnable first = AgentInstructions.join(language, PBytecodeDSLRootNodeGen.BYTECODE, file::add);
        call.run();
        Runnable second = AgentInstructions.join(language, PBytecodeDSLRootNodeGen.BYTECODE, file::add);
        call.run();
        first.run();
        call.run();
        second.run();
        call.run();

        RunData.Builder sum = RunData.builder();
        file.forEach(part -> sum.add(part.get()));
        assertThat(Histogram.ofInstructions(sum.build())
                        .groupBy(Grouping.ROOT)
                        .group("probe_one")
                        .count("return"))
                .isEqualTo(3);
    }

    @Test
    void agreesWithTheEnginesOwnHistogram() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        InstructionRecording recording;
        try (Context traced = Context.newBuilder("python")
                .allowExperimentalOptions(true)
                .option("engine.BytecodeHistogram", "true")
                .option("engine.BytecodeMethodFilter", "probe_")
                .logHandler(log)
                .build()) {
            recording = InstructionRecording.start(traced, PBytecodeDSLRootNodeGen.BYTECODE);
            traced.eval(PROGRAM);
            traced.eval("python", "probe_fib(15) + probe_mix(500)");
        }
        recording.close();

        Map<String, Long> theirs = Pattern.compile("(?m)^ +(\\d+) +\\| +[\\d.,]+ \\| \\p{XDigit}{3} (.+)$")
                .matcher(log.toString(StandardCharsets.UTF_8))
                .results()
                .collect(Collectors.toMap(row -> row.group(2), row -> Long.valueOf(row.group(1))));
        Histogram ours = recording
                .histogram()
                .groupBy(Grouping.by("probe", origin -> origin.root().startsWith("probe_")))
                .group("true");
        assertThat(theirs).hasSizeGreaterThan(25);
        assertThat(ours.counts()).isEqualTo(theirs);
    }

    @Test
    void countsTheInstructionsOfAFunction() {
        Value fib = context.eval("python", "probe_fib");

        try (InstructionRecording recording = InstructionRecording.start(context, PBytecodeDSLRootNodeGen.BYTECODE)) {
            fib.execute(10);

            Histogram byRoot = recording.histogram().groupBy(Grouping.ROOT);
            assertThat(byRoot.group("probe_fib").count("return")).isEqualTo(177);
        }
    }

    @Test
    void splitsBySourceThreadAndTest() throws InterruptedException {
        Value one = context.eval("python", "probe_one");
        try (InstructionRecording recording = InstructionRecording.start(context, PBytecodeDSLRootNodeGen.BYTECODE)) {
            for (String name : List.of("first", "second", "second")) {
                RecordedTest test = RecordedTest.begin(name);
                one.execute();
                test.close();
            }
            List<Thread> workers = Stream.generate(() ->
                            new Thread(() -> IntStream.range(0, 5_000).forEach(i -> one.execute()), "worker"))
                    .limit(3)
                    .toList();
            workers.forEach(Thread::start);
            for (Thread worker : workers) {
                worker.join();
            }

            Histogram histogram = recording.histogram();
            assertThat(histogram.groupBy(Grouping.TEST).group("second").count("return"))
                    .isEqualTo(2);
            assertThat(histogram.groupBy(Grouping.THREAD).group("worker").count("return"))
                    .isEqualTo(15_000);
            assertThat(histogram.groupBy(Grouping.SOURCE).groups()).containsOnlyKeys("program.py");
        }
    }

    @Test
    void resetsStopsAndSurvivesTheDataFile(@TempDir Path directory) throws IOException {
        Value one = context.eval("python", "probe_one");
        InstructionRecording recording = InstructionRecording.start(context, PBytecodeDSLRootNodeGen.BYTECODE);
        one.execute();
        recording.reset();
        one.execute();
        one.execute();
        recording.close();
        one.execute();

        Path file = DataFiles.ofThisJvm(directory);
        DataFiles.write(recording.data(), file);
        assertThat(Histogram.ofInstructions(DataFiles.read(file)).count("return"))
                .isEqualTo(2);
    }

    @Test
    void markersLeaveOutTheWarmUp() {
        ByteArrayOutputStream dump = new ByteArrayOutputStream();
        Value one = context.eval("python", "probe_one");
        try (InstructionRecording recording = InstructionRecording.start(context, PBytecodeDSLRootNodeGen.BYTECODE)) {
            Dump.Running running = Dump.of(recording)
                    .from("warm")
                    .asCsv()
                    .to(new PrintStream(dump, true, StandardCharsets.UTF_8))
                    .start();
            one.execute();
            System.out.println("warm");
            one.execute();
            running.close();
        }

        assertThat(dump.toString(StandardCharsets.UTF_8)).contains("return,1\n");
    }
}
