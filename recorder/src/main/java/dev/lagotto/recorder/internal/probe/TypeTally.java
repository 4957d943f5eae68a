package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.Combination;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Site;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The growing form of {@link NodeData}. */
final class TypeTally {
    private static final int MOST_SITES = 20_000;

    private final CountedType type;
    private final SpecializationTally[] specializations;
    private final Map<Combination, Usage> combinations = new LinkedHashMap<>();
    private final Map<Site, Usage> sites = new LinkedHashMap<>();
    private Stats total = Stats.NONE;
    private Stats respecializations = Stats.NONE;

    TypeTally(CountedType type) {
        this.type = type;
        this.specializations = new SpecializationTally[type.size()];
        for (int i = 0; i < specializations.length; i++) {
            specializations[i] = new SpecializationTally();
        }
    }

    SpecializationTally of(Specialization specialization) {
        return specializations[specialization.index];
    }

    void add(Instance instance, Sink sink) {
        Map<Call.Row, Long> rows = new LinkedHashMap<>(4);
        long[] executions = new long[type.size()];
        long[] again = new long[type.size()];
        for (Cell cell = instance; cell != null; cell = cell.next) {
            long count = cell.lane.feeds(sink) ? cell.count : 0;
            Specialization specialization = cell.key.row.specialization;
            again[specialization.index] += cell.lane.feeds(sink) ? cell.respecializations() : 0;
            if (count > 0 && cell.kind() != Cell.Kind.RESPECIALIZATION) {
                boolean rewrite = cell.kind() == Cell.Kind.REWRITE;
                of(specialization).rewrites += rewrite ? count : 0;
                executions[specialization.index] += rewrite ? -count : count;
                rows.put(cell.key.row, rows.getOrDefault(cell.key.row, 0L) + (rewrite ? -count : count));
            }
        }
        Location at = instance.location();
        for (var row : rows.entrySet()) {
            if (row.getValue() > 0) {
                of(row.getKey().specialization).add(row.getKey(), Stats.of(row.getValue(), at));
            }
        }
        addRespecializations(again, at);
        addExecutions(instance, executions, at);
    }

    NodeData toData() {
        List<SpecializationData> data = new ArrayList<>();
        for (Specialization specialization : type.specializations) {
            data.add(of(specialization).toData(specialization.name()));
        }
        return new NodeData(type.id, total, data, combinations, sites, respecializations);
    }

    private void addRespecializations(long[] again, Location at) {
        long sum = 0;
        for (int i = 0; i < again.length; i++) {
            specializations[i].respecializations = specializations[i].respecializations.plus(Stats.of(again[i], at));
            sum += again[i];
        }
        respecializations = respecializations.plus(Stats.of(sum, at));
    }

    private void addExecutions(Instance instance, long[] executions, Location at) {
        Map<String, Stats> ran = new LinkedHashMap<>(4);
        long sum = 0;
        for (int i = 0; i < executions.length; i++) {
            if (executions[i] > 0) {
                Stats stats = Stats.of(executions[i], at);
                specializations[i].executions = specializations[i].executions.plus(stats);
                ran.put(type.specializations.get(i).name(), stats);
                sum += executions[i];
            }
        }
        if (sum == 0) {
            return;
        }
        Usage usage = new Usage(Stats.of(sum, at), ran);
        total = total.plus(usage.total());
        addTo(combinations, new Combination(List.copyOf(ran.keySet()), instance.key.call.isUncached()), usage);
        String text = instance.place.text;
        if (text != null) {
            Site site = new Site(at.source(), at.root(), at.line(), text, instance.history.megamorphic);
            boolean room = sites.size() < MOST_SITES || sites.containsKey(site);
            addTo(
                    sites,
                    room ? site : new Site(Attribution.OTHER, Attribution.OTHER, 0, "", site.megamorphic()),
                    usage);
        }
    }

    private static <K> void addTo(Map<K, Usage> usages, K key, Usage usage) {
        Usage known = usages.get(key);
        usages.put(key, known == null ? usage : known.plus(usage));
    }
}
