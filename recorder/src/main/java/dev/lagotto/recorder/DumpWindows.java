package dev.lagotto.recorder;

import org.jspecify.annotations.Nullable;

/** Decides when a dump is due. A window runs from a start marker, or the start, to an end marker, or the end. */
final class DumpWindows {
    final @Nullable String startMarker;
    final @Nullable String endMarker;

    private final Recorded source;
    private final DumpPrinter printer;
    private boolean open;
    private boolean everOpened;
    private boolean finished;

    DumpWindows(Recorded source, DumpPrinter printer, @Nullable String startMarker, @Nullable String endMarker) {
        this.source = source;
        this.printer = printer;
        this.startMarker = startMarker;
        this.endMarker = endMarker;
        open = startMarker == null;
        everOpened = open;
    }

    /** Output has just completed one of the markers, or both if they end alike. */
    synchronized void marker(boolean start, boolean end) {
        if (finished) {
            return;
        }
        if (end && open) {
            open = false;
            printer.print("at the end marker", source.data());
        } else if (start) {
            open = true;
            everOpened = true;
            source.reset();
        }
    }

    synchronized void tick() {
        if (open && !finished) {
            printer.print("so far", source.data());
        }
    }

    synchronized void finish() {
        if (finished) {
            return;
        }
        finished = true;
        if (!everOpened) {
            printer.note(missed("start", startMarker) + ", so there is no dump");
        } else if (open) {
            if (endMarker != null) {
                printer.note(missed("end", endMarker) + ", so this dump runs to the end");
            }
            printer.print("at the end", source.data());
        }
    }

    private static String missed(String kind, @Nullable String marker) {
        return "The " + kind + " marker \"" + marker + "\" did not come through System.out or System.err";
    }
}
