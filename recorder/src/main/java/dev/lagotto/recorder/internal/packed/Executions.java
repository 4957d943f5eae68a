package dev.lagotto.recorder.internal.packed;

import dev.lagotto.recorder.data.Origin;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts by origin, kept test by test, since a large suite has millions of them. Immutable. */
public final class Executions extends AbstractMap<Origin, Long> {
    /** What ran outside tests has the empty name. */
    public final Map<String, Map<Origin, Long>> byTest;

    private final int size;

    private Executions(Map<String, Map<Origin, Long>> byTest) {
        this.byTest = byTest;
        long rows = 0;
        for (Map<Origin, Long> part : byTest.values()) {
            rows += part.size();
        }
        this.size = (int) Math.min(rows, Integer.MAX_VALUE);
    }

    public static Executions of(Map<Origin, Long> counts) {
        if (counts instanceof Executions executions) {
            return executions;
        }
        Sum sum = new Sum(new Shelf());
        for (var row : counts.entrySet()) {
            sum.add(row.getKey(), row.getValue());
        }
        return sum.build();
    }

    @Override
    public @Nullable Long get(Object key) {
        return key instanceof Origin origin
                ? byTest.getOrDefault(origin.test(), Map.of()).get(origin)
                : null;
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Entry<Origin, Long>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<Entry<Origin, Long>> iterator() {
                return new Rows();
            }
        };
    }

    private final class Rows implements Iterator<Entry<Origin, Long>> {
        private final Iterator<Map<Origin, Long>> parts = byTest.values().iterator();
        private Iterator<Entry<Origin, Long>> rows = Collections.emptyIterator();

        @Override
        public boolean hasNext() {
            while (!rows.hasNext() && parts.hasNext()) {
                rows = parts.next().entrySet().iterator();
            }
            return rows.hasNext();
        }

        @Override
        public Entry<Origin, Long> next() {
            return (hasNext() ? rows : Collections.<Entry<Origin, Long>>emptyIterator()).next();
        }
    }

    /** The growing form. */
    public static final class Sum {
        private final Shelf shelf;
        /** A part is a {@link LinkedHashMap} while rows are added to it one by one. */
        private final Map<String, Map<Origin, Long>> parts = new LinkedHashMap<>();

        public Sum(Shelf shelf) {
            this.shelf = shelf;
        }

        public void add(Origin origin, long count) {
            Map<Origin, Long> part = parts.getOrDefault(origin.test(), Map.of());
            if (!(part instanceof LinkedHashMap)) {
                part = new LinkedHashMap<>(part);
                parts.put(origin.test(), part);
            }
            long sum = Math.addExact(part.getOrDefault(origin, 0L), count);
            // The recorder takes back a call that ended in a rewrite.
            if (sum == 0) {
                part.remove(origin);
            } else {
                part.put(origin, sum);
            }
        }

        /** All rows must be of this test. */
        public void add(String test, Map<Origin, Long> rows) {
            Map<Origin, Long> sum = rows;
            if (test.isEmpty() || parts.containsKey(test)) {
                for (var row : rows.entrySet()) {
                    add(row.getKey(), row.getValue());
                }
                sum = parts.getOrDefault(test, Map.of());
            }
            if (!test.isEmpty()) {
                parts.put(test, sum instanceof PackedMap ? sum : PackedMap.OfExecutions.pack(test, sum, shelf));
            }
        }

        public Executions build() {
            Map<String, Map<Origin, Long>> frozen = new LinkedHashMap<>();
            for (var part : parts.entrySet()) {
                if (!part.getValue().isEmpty()) {
                    frozen.put(part.getKey(), Merging.frozen(part.getValue()));
                }
            }
            return new Executions(frozen);
        }
    }
}
