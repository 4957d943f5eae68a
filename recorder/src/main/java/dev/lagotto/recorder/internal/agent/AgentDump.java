package dev.lagotto.recorder.internal.agent;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.CounterRecording;
import dev.lagotto.recorder.Dump;
import dev.lagotto.recorder.Recorded;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.RunData;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the agent's options into a {@link Dump}. */
final class AgentDump {
    private static final Pattern PERIOD = Pattern.compile("(\\d{1,9}) *(ms|s|m)");

    private AgentDump() {}

    static void start(AgentOptions options, Recording agentRecording) {
        Dump dump = Dump.of(source(options, agentRecording));
        if (choice(options, "dumpFormat", "text", "csv").equals("csv")) {
            dump.asCsv();
        }
        given(options, "dumpRows").map(AgentDump::rows).ifPresent(dump::maxRows);
        given(options, "dumpEvery").map(AgentDump::period).ifPresent(dump::every);
        given(options, "dumpFile").map(AgentDump::appendTo).ifPresent(dump::to);
        given(options, "startMarker").ifPresent(dump::from);
        given(options, "endMarker").ifPresent(dump::until);
        dump.start();
    }

    private static Recorded source(AgentOptions options, Recording agentRecording) {
        String parts = choice(options, "dump", "all", "histogram", "counters");
        if (parts.equals("counters")) {
            return CounterRecording.start();
        }
        // A start marker resets its recording, and the data file must still hold the whole run.
        Recording recording = options.get("startMarker") == null ? agentRecording : Recording.start();
        return parts.equals("all") ? recording : new WithoutCounters(recording);
    }

    private static Optional<String> given(AgentOptions options, String name) {
        return Optional.ofNullable(options.get(name));
    }

    /** The first choice is the default. */
    private static String choice(AgentOptions options, String name, String... choices) {
        String value = given(options, name).orElse(choices[0]);
        if (!List.of(choices).contains(value)) {
            throw badValue(name, value, String.join(" or ", choices));
        }
        return value;
    }

    private static int rows(String value) {
        if (!value.matches("\\d{1,9}")) {
            throw badValue("dumpRows", value, "a number, such as 20");
        }
        return Integer.parseInt(value);
    }

    private static Duration period(String value) {
        Matcher matcher = PERIOD.matcher(value);
        if (!matcher.matches()) {
            throw badValue("dumpEvery", value, "a time with its unit, such as 500ms, 5s or 2m");
        }
        long amount = Long.parseLong(matcher.group(1));
        return switch (matcher.group(2)) {
            case "ms" -> Duration.ofMillis(amount);
            case "s" -> Duration.ofSeconds(amount);
            default -> Duration.ofMinutes(amount);
        };
    }

    private static PrintStream appendTo(String file) {
        try {
            return new PrintStream(new FileOutputStream(file, true), false, StandardCharsets.UTF_8);
        } catch (FileNotFoundException e) {
            throw new MisuseException(
                    "cannot write to " + e.getMessage() + "; name another file with dumpFile=FILE", e);
        }
    }

    private static MisuseException badValue(String name, String value, String fix) {
        return new MisuseException("the agent option " + name + " cannot be '" + value + "'; write " + fix);
    }

    private record WithoutCounters(Recording recording) implements Recorded {
        @Override
        public RunData data() {
            RunData all = recording.data();
            return new RunData(
                    all.nodes(),
                    all.executions(),
                    all.instructions(),
                    all.tests(),
                    Map.of(),
                    all.elapsed(),
                    all.uncounted());
        }

        @Override
        public void reset() {
            recording.reset();
        }
    }
}
