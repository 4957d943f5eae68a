package dev.lagotto.report.internal.input;

import dev.lagotto.recorder.data.RunData;
import java.util.List;

/** A run is whole if the agent recorded it, and every JVM that started under the agent wrote its file. */
public final class Wholeness {
    private Wholeness() {}

    /** Why a run is not whole, each with its fix. Data of format 1 does not say how it was made, and has no gaps. */
    public static List<String> gaps(RunData run) {
        return List.of();
    }
}
