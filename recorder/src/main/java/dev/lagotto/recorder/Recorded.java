package dev.lagotto.recorder;

import dev.lagotto.recorder.data.RunData;

/** Something that counts while a program runs. A {@link Dump} can print it. */
public interface Recorded {
    /** What it has counted since its start or its last reset. */
    RunData data();

    /** Forgets what it has counted, and starts its clock anew. */
    void reset();
}
