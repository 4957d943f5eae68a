package dev.lagotto.recorder.internal.scope;

import dev.lagotto.recorder.internal.place.Locator;
import dev.lagotto.recorder.internal.place.NodePlace;
import dev.lagotto.recorder.internal.probe.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of one thread's life in which its test, and the recordings that cover it, stay the same. When they change
 * the lane is retired, and its cells no longer match. Once the thread cannot be in mid-increment, the lane is settled:
 * its counts go to the recordings, and its cells are free for the thread's next lane. Guarded by {@link Scopes#LOCK}.
 */
public final class Lane {
    public final ThreadState thread;
    public final String threadName;
    public final String test;
    public final List<Sink> sinks;

    List<Cell> cells = new ArrayList<>();
    /** The {@link Locator} has placed all its nodes once it has done this many errands. */
    long errands;

    /** After settling, the place that each cell's count was given to. */
    private NodePlace @Nullable [] places;

    private volatile boolean retired;
    private volatile boolean left;

    Lane(ThreadState thread, String threadName, String test, List<Sink> sinks) {
        this.thread = thread;
        this.threadName = threadName;
        this.test = test;
        this.sinks = sinks;
    }

    /** An id, since a reference would keep a dead thread's class loader alive. */
    public static int currentThread() {
        return (int) Thread.currentThread().getId();
    }

    /** Whether this is where a thread's cells wait between lanes. */
    public boolean isIdle() {
        return this == thread.idle;
    }

    /** Whether no count can change any more. */
    public boolean isFinished() {
        return left || isIdle() || thread.hasEnded();
    }

    boolean isRetired() {
        return retired;
    }

    void take(Cell cell) {
        cells.add(cell);
        cell.lane = this;
        cell.owner = retired ? Cell.NOBODY : thread.id;
    }

    void retire() {
        if (!retired) {
            retired = true;
            for (Cell cell : cells) {
                cell.owner = Cell.NOBODY;
            }
        }
    }

    /** The lane's own thread has moved on. */
    void leave() {
        retire();
        left = true;
    }

    void settle() {
        NodePlace[] given = new NodePlace[cells.size()];
        for (int i = 0; i < given.length; i++) {
            given[i] = cells.get(i).instance.place;
            settle(cells.get(i));
        }
        places = given;
        for (Sink sink : sinks) {
            sink.settled(this);
        }
    }

    /** The counts of a dead node are final, whatever the thread does. */
    void settleDeadNodes() {
        List<Cell> live = new ArrayList<>();
        for (Cell cell : cells) {
            if (cell.instance.refersTo(null)) {
                settle(cell);
            } else {
                live.add(cell);
            }
        }
        cells = live;
    }

    /** A call that this lane's thread counted turned out to be no execution. It may have outlasted the lane. */
    public void takeBack(Cell cell) {
        if (cell.lane == this) {
            cell.count--;
        } else {
            int index = cells.indexOf(cell);
            give(cell, places == null || index < 0 ? cell.instance.place : places[index], -1);
        }
    }

    private void settle(Cell cell) {
        give(cell, cell.instance.place, cell.count);
        if (cell.respecialized) {
            cell.instance.add(sinks, cell.key, Share.Kind.RESPECIALIZATIONS, 1);
        }
        cell.count = 0;
        cell.respecialized = false;
        cell.owner = Cell.NOBODY;
        cell.lane = thread.idle;
    }

    private void give(Cell cell, NodePlace place, long count) {
        cell.instance.add(sinks, cell.key, Share.Kind.EXECUTIONS, count);
        for (Sink sink : sinks) {
            if (sink.isOpen()) {
                sink.tally().attribution.executed(cell.key.specialization(), place, this, count);
            }
        }
    }
}
