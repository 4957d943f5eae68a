package dev.lagotto.recorder.internal.agent;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.counters.CounterTally;
import dev.lagotto.recorder.internal.instrument.Installation;
import dev.lagotto.recorder.internal.platform.PlatformHook;
import dev.lagotto.recorder.internal.runs.StartMark;
import dev.lagotto.recorder.internal.scope.Scope;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code -javaagent} starts: one recording of all threads, written to a data file when the JVM exits. */
public final class Agent {
    /** Set to the output directory while the agent runs, for those who must not load a class to find out. */
    private static final String PROPERTY = "lagotto.agent";

    private static final int MISUSE = 2;
    private static final List<Supplier<RunData>> CONTRIBUTORS = new CopyOnWriteArrayList<>();
    private static volatile @Nullable Recording recording;

    private Agent() {}

    /** Called by the JVM. Bad options end it before the program starts, not after a run that recorded nothing. */
    public static void premain(@Nullable String text, Instrumentation instrumentation) {
        try {
            if (recording != null) {
                throw new MisuseException("the agent is given twice; remove one -javaagent flag");
            }
            Versions.requireOne();
            start(new AgentOptions(text), instrumentation);
        } catch (MisuseException e) {
            System.err.println("Lagotto: " + e.getMessage());
            System.exit(MISUSE);
        }
    }

    /** The agent's recording, or null without an agent. */
    public static @Nullable Recording recording() {
        return recording;
    }

    /** Adds data from outside the recorder to the agent's file. The supplier is asked at each write. */
    public static void contribute(Supplier<RunData> data) {
        CONTRIBUTORS.add(data);
    }

    private static void start(AgentOptions options, Instrumentation instrumentation) {
        Path out = options.out();
        requireWritable(out);
        CounterTally.leaveOutEverywhere(options.patterns("excludeCounterThreads"));
        boolean first = Installation.install(instrumentation, options.filter());
        if (Installation.seesTruffle()) {
            TruffleVersion.requireSupported();
        }
        Recording started = Recording.start();
        if (first) {
            Scope.nothingRanYet();
        }
        if (options.wantsDump()) {
            AgentDump.start(options, started);
        }
        PlatformHook.install(instrumentation);
        StartMark mark = markStart(out);
        recording = started;
        System.setProperty(PROPERTY, out.toString());
        Runtime.getRuntime().addShutdownHook(new Thread("lagotto-exit") {
            @Override
            public void run() {
                write(started, out, mark);
            }
        });
    }

    private static void requireWritable(Path out) {
        try {
            if (!Files.isDirectory(out)) {
                Files.createDirectories(out);
            }
        } catch (IOException e) {
            throw new MisuseException(
                    "cannot make the directory " + out + " (" + e + "); name another with out=DIR", e);
        }
        if (!Files.isWritable(out)) {
            throw new MisuseException("cannot write to " + out + "; name another directory with out=DIR");
        }
    }

    private static StartMark markStart(Path out) {
        try {
            return StartMark.placeIn(out);
        } catch (IOException e) {
            throw new MisuseException("cannot write to " + out + " (" + e + "); name another with out=DIR", e);
        }
    }

    private static void write(Recording source, Path out, StartMark mark) {
        try {
            RunData.Builder sum = RunData.builder().add(source.data());
            for (Supplier<RunData> contributor : CONTRIBUTORS) {
                sum.add(contributor.get());
            }
            RunData data = sum.build().madeBy(new Run(mark.runId(), Run.Maker.AGENT, true));
            DataFiles.write(data, DataFiles.ofThisJvm(out));
            mark.remove();
            warnOfFailures(data);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            System.err.println(
                    "Lagotto: the data file could not be written to " + out + ", so this run is not whole: " + e);
        }
    }

    private static void warnOfFailures(RunData data) {
        Uncounted first = null;
        int failures = 0;
        for (Uncounted type : data.uncounted()) {
            if (!type.excluded() && failures++ == 0) {
                first = type;
            }
        }
        if (first != null) {
            System.err.println("Lagotto: " + first.generatedClass() + " was not counted: " + first.reason()
                    + (failures > 1 ? " (the data file names " + (failures - 1) + " more such classes)" : ""));
        }
    }
}
