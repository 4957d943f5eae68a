package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.packed.Merging;
import java.util.Map;

/**
 * What a set of nodes of one class ran.
 *
 * @param total the executions of all specializations
 * @param bySpecialization the executions of each one that ran, by name
 */
public record Usage(Stats total, Map<String, Stats> bySpecialization) {
    /** Copies the map. */
    public Usage {
        bySpecialization = Merging.frozen(bySpecialization);
    }

    /** What both sets of nodes ran. */
    public Usage plus(Usage other) {
        return new Usage(
                total.plus(other.total), Merging.merged(bySpecialization, other.bySpecialization, Stats::plus));
    }
}
