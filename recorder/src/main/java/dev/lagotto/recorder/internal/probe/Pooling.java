package dev.lagotto.recorder.internal.probe;

import java.util.ArrayList;
import java.util.List;

/** Keeps a long-lived node from gathering cells for every test and thread that ever ran it. */
final class Pooling {
    private Pooling() {}

    /** Adds up the cells of finished lanes, once for each new lane that comes to a node. Needs {@link Scopes#LOCK}. */
    static void poolFinishedCells(Instance instance, Lane arriving) {
        Cell newest = instance.next;
        if (newest == null || newest.lane == arriving) {
            return;
        }
        Cell before = instance;
        for (Cell cell = newest; cell != null; cell = cell.next) {
            if (cell.lane.isFinished() && pool(instance, cell)) {
                // Pooling may have put cells in front.
                while (before.next != null && before.next != cell) {
                    before = before.next;
                }
                before.next = cell.next;
            }
        }
    }

    private static boolean pool(Instance instance, Cell cell) {
        List<Sink> open = new ArrayList<>();
        for (Sink sink : cell.lane.sinks) {
            if (sink.isOpen()) {
                open.add(sink);
            }
        }
        if (cell.lane.isPooled() && open.size() == cell.lane.sinks.size()) {
            return false;
        }
        if (open.isEmpty()) {
            return true;
        }
        for (Sink sink : open) {
            sink.tally().attribution.add(instance, cell);
        }
        if (cell.kind() != Cell.Kind.RESPECIALIZATION) {
            instance.add(cell.kind(), cell.key, Scopes.pool(open), cell.count);
        }
        if (cell.respecializations() > 0) {
            instance.add(Cell.Kind.RESPECIALIZATION, cell.key, Scopes.pool(open), cell.respecializations());
        }
        return true;
    }
}
