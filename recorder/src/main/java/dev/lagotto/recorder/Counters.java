package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.counters.CounterCells;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The values of the named {@link Counter}s at one moment. Immutable. */
public final class Counters {
    static final int DEFAULT_ROWS = 20;

    private final Map<CounterId, Long> values = new LinkedHashMap<>();
    private final Duration elapsed;

    private Counters(RunData data) {
        data.counters().entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<CounterId, Long> counter) ->
                                counter.getKey().group())
                        .thenComparing(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .thenComparing(counter -> counter.getKey().name()))
                .forEach(counter -> values.put(counter.getKey(), counter.getValue()));
        elapsed = data.elapsed();
    }

    /** The counters of a recording or a data file. */
    public static Counters of(RunData data) {
        return new Counters(data);
    }

    /** The sum over all threads. */
    public long value(Counter counter) {
        return values.getOrDefault(counter.id(), 0L);
    }

    /**
     * The sum over all threads.
     *
     * @throws MisuseException if there is no such counter, in the data or in this JVM
     */
    public long value(String group, String name) {
        CounterId id = new CounterId(group, name);
        if (values.containsKey(id) || CounterCells.names().contains(id)) {
            return values.getOrDefault(id, 0L);
        }
        List<String> known = Stream.concat(values.keySet().stream(), CounterCells.names().stream())
                .map(counter -> counter.group() + "/" + counter.name())
                .distinct()
                .toList();
        String wanted = group + "/" + name;
        throw new MisuseException("No counter " + wanted + " in this run; " + Names.suggestion(wanted, known));
    }

    /** The counters that are not zero, by group and then largest first. */
    public Map<CounterId, Long> values() {
        return Collections.unmodifiableMap(values);
    }

    /** For how long they counted. */
    public Duration elapsed() {
        return elapsed;
    }

    /** A table with at most that many counters a group. The others, and those under 0.1%, share one row. */
    public String toText(int maxRows) {
        return new CounterTable(values, elapsed).text(checkRows(maxRows));
    }

    /** Every counter that is not zero, under the header {@code group,name,value,per_second}. */
    public String toCsv() {
        return new CounterTable(values, elapsed).csv();
    }

    /** The table, with at most 20 counters a group. */
    @Override
    public String toString() {
        return toText(DEFAULT_ROWS);
    }

    static int checkRows(int maxRows) {
        if (maxRows < 1) {
            throw new MisuseException("The row limit must be at least 1, not " + maxRows);
        }
        return maxRows;
    }
}
