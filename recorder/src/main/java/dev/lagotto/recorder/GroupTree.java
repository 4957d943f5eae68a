package dev.lagotto.recorder;

import dev.lagotto.recorder.data.Origin;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Counts, split level by level. A large suite has millions of origins, so a group keeps only their sums by row. */
final class GroupTree {
    /** A specialization or instruction, and its class. */
    record Row(String nodeClass, String name) {}

    final List<Grouping> levels;

    private final Map<Origin, Long> all;
    /** Which of all origins are in this group. */
    private final Predicate<Origin> selects;

    private final Catalog catalog;
    private final Map<Row, Long> rows = new HashMap<>();
    private final Map<String, GroupTree> below = new HashMap<>();
    private long total;
    private boolean lostOrigins;

    private volatile @Nullable Map<String, Long> counts;
    private volatile @Nullable Map<String, GroupTree> groups;

    private GroupTree(Map<Origin, Long> all, Predicate<Origin> selects, List<Grouping> levels, Catalog catalog) {
        this.all = all;
        this.selects = selects;
        this.levels = levels;
        this.catalog = catalog;
    }

    static GroupTree of(Map<Origin, Long> counts, Catalog catalog) {
        return new GroupTree(counts, origin -> true, List.of(), catalog).filled();
    }

    GroupTree groupedBy(List<Grouping> other) {
        return new GroupTree(all, selects, other, catalog).filled();
    }

    GroupTree only(Catalog narrowed) {
        return new GroupTree(all, selects.and(origin -> narrowed.covers(origin.nodeClass())), levels, narrowed)
                .filled();
    }

    long total() {
        return total;
    }

    Map<Row, Long> rows() {
        return rows;
    }

    /** Whether some executions of the next level's groups are in {@code (other)} instead. */
    boolean hasLostOrigins() {
        return lostOrigins;
    }

    Map<String, GroupTree> groups() {
        Map<String, GroupTree> known = groups;
        if (known == null) {
            known = busiestFirst(below, GroupTree::total);
            groups = known;
        }
        return known;
    }

    Map<String, Long> counts() {
        Map<String, Long> known = counts;
        if (known == null) {
            Map<String, Long> sums = new HashMap<>();
            rows.forEach((row, count) -> sums.merge(catalog.row(row), count, Long::sum));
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
        below.values().forEach(group -> group.addLeavesTo(statistics));
    }

    private GroupTree filled() {
        Map<Row, Row> shared = new HashMap<>();
        all.forEach((origin, count) -> {
            if (selects.test(origin)) {
                add(origin, shared.computeIfAbsent(new Row(origin.nodeClass(), origin.name()), row -> row), count);
            }
        });
        return this;
    }

    private void add(Origin origin, Row row, long count) {
        total = Math.addExact(total, count);
        rows.merge(row, count, Long::sum);
        if (!levels.isEmpty()) {
            lostOrigins |= origin.isPooled() && !levels.get(0).tellsPooledOriginsApart();
            below.computeIfAbsent(groupOf(origin), this::newGroup).add(origin, row, count);
        }
    }

    private GroupTree newGroup(String name) {
        return new GroupTree(
                all, selects.and(origin -> groupOf(origin).equals(name)), levels.subList(1, levels.size()), catalog);
    }

    private String groupOf(Origin origin) {
        Grouping level = levels.get(0);
        return level == Grouping.NODE_CLASS ? catalog.label(origin.nodeClass()) : level.nameOf(origin);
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
