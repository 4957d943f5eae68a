package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.data.Location;

/** All that is known of one node, and its first cell. It outlives the node. Guarded by {@link Scopes#LOCK}. */
final class Instance extends Cell {
    History history = History.NONE;

    Place place = Place.UNKNOWN;

    private int charIndex;
    private int charLength;

    Instance(Node holder, Key key, Lane lane) {
        super(holder, key, lane);
    }

    @Override
    Instance instance() {
        return this;
    }

    CountedType type() {
        return key.call.specialization.type;
    }

    void remember(History changed) {
        history = type().share(changed);
    }

    /** Whether the node has gone polymorphic or megamorphic. */
    boolean isSite() {
        return place.text != null;
    }

    void settle(Locator.Found found) {
        // Another thread may have made it a site meanwhile.
        place = isSite() && found.place().text == null ? place : found.place();
        charIndex = found.charIndex();
        charLength = found.charLength();
    }

    Location location() {
        return place.isUnknown()
                ? Location.UNKNOWN
                : new Location(place.source, place.root, place.line, place.endLine, charIndex, charLength);
    }

    /** Takes in a new cell, and makes this instance known to each recording that the cell is the first for. */
    void link(Cell cell) {
        for (Sink sink : cell.lane.sinks) {
            if (!isIn(sink)) {
                sink.add(this);
            }
        }
        cell.next = next;
        next = cell;
    }

    /** Adds to a count that is kept off the fast path. */
    void add(Kind kind, Key key, Lane lane, long amount) {
        Cell cell = next;
        while (cell != null && (cell.kind() != kind || cell.key != key || cell.lane != lane)) {
            cell = cell.next;
        }
        if (cell == null) {
            cell = new Aside(this, key, lane, kind);
            link(cell);
        }
        cell.count += amount;
    }

    private boolean isIn(Sink sink) {
        for (Cell cell = this; cell != null; cell = cell.next) {
            if (cell.lane.feeds(sink)) {
                return true;
            }
        }
        return false;
    }
}
