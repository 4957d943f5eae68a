package dev.lagotto.recorder;

import dev.lagotto.recorder.data.Origin;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Counts, split level by level. */
final class GroupTree {
    final Map<Origin, Long> origins;
    final List<Grouping> levels;
    final Map<String, GroupTree> groups;

    private final Catalog catalog;
    private final long total;
    private volatile @Nullable Map<String, Long> counts;

    GroupTree(Map<Origin, Long> origins, List<Grouping> levels, Catalog catalog) {
        this.origins = origins;
        this.levels = levels;
        this.catalog = catalog;
        this.total = origins.values().stream().reduce(0L, Math::addExact);
        Map<String, GroupTree> below = new HashMap<>();
        if (!levels.isEmpty()) {
            List<Grouping> rest = levels.subList(1, levels.size());
            split(levels.get(0)).forEach((name, part) -> below.put(name, new GroupTree(part, rest, catalog)));
        }
        this.groups = busiestFirst(below, GroupTree::total);
    }

    GroupTree groupedBy(List<Grouping> other) {
        return new GroupTree(origins, other, catalog);
    }

    GroupTree only(Catalog narrowed) {
        Map<Origin, Long> kept = new LinkedHashMap<>(origins);
        kept.keySet().removeIf(origin -> !narrowed.covers(origin.nodeClass()));
        return new GroupTree(kept, levels, narrowed);
    }

    long total() {
        return total;
    }

    long totalOf(String name) {
        return origins.entrySet().stream()
                .filter(row -> row.getKey().name().equals(name))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    Map<String, Long> counts() {
        Map<String, Long> known = counts;
        if (known == null) {
            Map<String, Long> sums = new HashMap<>();
            origins.forEach((origin, count) -> sums.merge(catalog.row(origin), count, Long::sum));
            sums.values().removeIf(count -> count == 0);
            known = busiestFirst(sums, Long::longValue);
            counts = known;
        }
        return known;
    }

    /** Fresh objects on each call, since they can be changed. */
    Map<String, LongSummaryStatistics> statistics() {
        Map<String, LongSummaryStatistics> statistics = new HashMap<>();
        addLeavesTo(statistics);
        return statistics;
    }

    private void addLeavesTo(Map<String, LongSummaryStatistics> statistics) {
        if (levels.isEmpty()) {
            counts().forEach((row, count) -> statistics
                    .computeIfAbsent(row, unused -> new LongSummaryStatistics())
                    .accept(count));
        }
        groups.values().forEach(group -> group.addLeavesTo(statistics));
    }

    private Map<String, Map<Origin, Long>> split(Grouping level) {
        Map<String, Map<Origin, Long>> parts = new HashMap<>();
        origins.forEach((origin, count) -> {
            String name = level == Grouping.NODE_CLASS ? catalog.label(origin.nodeClass()) : level.nameOf(origin);
            parts.computeIfAbsent(name, unused -> new LinkedHashMap<>()).put(origin, count);
        });
        return parts;
    }

    private static <V> Map<String, V> busiestFirst(Map<String, V> rows, ToLongFunction<V> count) {
        Comparator<Map.Entry<String, V>> byCount = Comparator.comparingLong(row -> -count.applyAsLong(row.getValue()));
        Map<String, V> sorted = new LinkedHashMap<>();
        rows.entrySet().stream()
                .sorted(byCount.thenComparing(Map.Entry::getKey))
                .forEachOrdered(row -> sorted.put(row.getKey(), row.getValue()));
        return Collections.unmodifiableMap(sorted);
    }
}
