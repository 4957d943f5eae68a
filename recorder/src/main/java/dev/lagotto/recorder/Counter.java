package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.internal.counters.CounterCells;

/**
 * A counter that a language or test increments itself. Keep it in a {@code static final} field.
 *
 * <p>It counts only while something records, and costs one read of a flag otherwise. Each thread has its own cell, so
 * sums are exact. It may be called from code that Truffle compiles.
 */
public sealed interface Counter permits NamedCounter {
    /**
     * The counter of that group and name. Equal names give the same count.
     *
     * @param group its counters are listed together, with their shares; one that starts with {@code ~} is shown as a
     *     rate per second
     */
    static Counter of(String group, String name) {
        if (group == null || group.isBlank() || name == null || name.isBlank()) {
            throw new MisuseException("A counter needs a group and a name, as in Counter.of(\"Calls\", \"direct\")");
        }
        CounterId id = new CounterId(group, name);
        return new NamedCounter(id, CounterCells.of(id));
    }

    /** Adds one. */
    void increment();

    /** Adds an amount that is not negative. */
    void add(long amount);

    /** Its group and name. */
    CounterId id();
}
