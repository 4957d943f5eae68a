package dev.lagotto.recorder;

import dev.lagotto.recorder.data.RunData;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints one dump, with a table for each kind of data that there is. */
record DumpPrinter(PrintStream out, boolean csv, int maxRows) {
    void print(String occasion, RunData data) {
        List<String> tables = new ArrayList<>();
        if (!data.nodes().isEmpty() || !data.uncounted().isEmpty()) {
            tables.add(table(Histogram.of(data)));
        }
        if (!data.instructions().isEmpty()) {
            tables.add(table(Histogram.ofInstructions(data)));
        }
        if (!data.counters().isEmpty()) {
            Counters counters = Counters.of(data);
            tables.add(csv ? counters.toCsv() : counters.toText(maxRows));
        }
        if (tables.isEmpty()) {
            note("Nothing was counted " + occasion);
        } else if (csv) {
            write(out, String.join("\n", tables) + "\n");
        } else {
            // It opens with a line break, since a marker may stand in the middle of a line.
            String heading = String.format(
                    Locale.ROOT,
                    "Lagotto, %s (%.3f s)",
                    occasion,
                    data.elapsed().toMillis() / 1e3);
            write(out, "\n" + heading + "\n" + String.join("\n", tables));
        }
    }

    /** A remark for people, which has no place among rows of CSV. */
    void note(String text) {
        write(csv ? System.err : out, "\nLagotto: " + text + "\n");
    }

    private String table(Histogram histogram) {
        return (csv ? histogram.toCsv() : histogram.toString()).stripTrailing() + "\n";
    }

    private static void write(PrintStream stream, String text) {
        stream.print(text);
        stream.flush();
    }
}
