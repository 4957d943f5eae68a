package dev.lagotto.recorder.internal.packed;

import dev.lagotto.recorder.data.Origin;

/** Few origins differ in what ran, and few in where it ran, so each half is stored once. */
public final class Halves {
    private Halves() {}

    public static Origin what(Origin origin) {
        return new Origin(origin.nodeClass(), origin.name(), "", "", "", "");
    }

    public static Origin where(Origin origin) {
        return new Origin("", "", origin.root(), origin.source(), origin.thread(), "");
    }

    public static Origin join(Origin what, Origin where, String test) {
        return new Origin(what.nodeClass(), what.name(), where.root(), where.source(), where.thread(), test);
    }
}
