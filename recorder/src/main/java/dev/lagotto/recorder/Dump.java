package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Prints the histograms and named counters of a recording: at exit, on a timer, or between markers in the program's
 * output. Set it up, then {@link #start()} it.
 *
 * <pre>{@code
 * Dump.of(recording).from("warm-up done").until("score:").start();
 * }</pre>
 */
public final class Dump {
    private final Recorded source;
    private PrintStream out = System.err;
    private boolean csv;
    private int maxRows = Counters.DEFAULT_ROWS;
    private @Nullable Duration period;
    private @Nullable String startMarker;
    private @Nullable String endMarker;

    private Dump(Recorded source) {
        this.source = source;
    }

    /** A dump that prints once, as text to standard error, when it is closed or the JVM exits. */
    public static Dump of(Recorded source) {
        return new Dump(Objects.requireNonNull(source, "source"));
    }

    /** Prints there, and leaves the stream open. */
    public Dump to(PrintStream stream) {
        out = Objects.requireNonNull(stream, "stream");
        return this;
    }

    /** Prints CSV: every row, and an empty line between tables. */
    public Dump asCsv() {
        csv = true;
        return this;
    }

    /** Shows at most that many counters a group in text. The default is 20. */
    public Dump maxRows(int rows) {
        maxRows = Counters.checkRows(rows);
        return this;
    }

    /** Also prints the totals so far on a timer, but not while it waits for a start marker. */
    public Dump every(Duration interval) {
        if (interval.toMillis() < 1) {
            throw new MisuseException("The time between dumps must be at least 1 ms, not " + interval);
        }
        period = interval;
        return this;
    }

    /** Resets the recording each time that this text is written to {@code System.out} or {@code System.err}. */
    public Dump from(String marker) {
        startMarker = checkMarker(marker);
        return this;
    }

    /** Prints each time that this text is written after a start marker, or once if there is none. */
    public Dump until(String marker) {
        endMarker = checkMarker(marker);
        return this;
    }

    /** Starts to watch. With markers, do this before a polyglot {@code Context} takes hold of the two streams. */
    public Running start() {
        DumpWindows windows = new DumpWindows(source, new DumpPrinter(out, csv, maxRows), startMarker, endMarker);
        return DumpTriggers.start(windows, period);
    }

    private static String checkMarker(@Nullable String marker) {
        if (marker == null || marker.isEmpty()) {
            throw new MisuseException("A marker needs some text, such as \"warm-up done\"");
        }
        return marker;
    }

    /** A dump that has been started. */
    public interface Running extends AutoCloseable {
        /** Prints what is still due, stops the timer, and puts the streams back. The recording stays open. */
        @Override
        void close();
    }
}
