package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import dev.lagotto.recorder.internal.history.History;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sites of all classes. */
final class SiteTally {
    /** Past this many, the others are added up. A gate must see each megamorphic one, so those never are. */
    private static final int MOST_MILD_SITES = 30_000;

    private static final GuestPlace OTHER = GuestPlace.ofLine(Origin.OTHER, Origin.OTHER, 0, "");

    private final Map<CountedType, Map<List<Object>, SiteData>> byType = new HashMap<>();
    private int mild;

    void add(CountedType type, Instance instance, NodeSums sums) {
        GuestPlace place = instance.place.site;
        SiteData.Kind kind = instance.history.siteKind();
        if (place == null || kind == null || sums.of(Share.Kind.EXECUTIONS) == 0) {
            return;
        }
        Map<List<Object>, SiteData> sites = byType.get(type);
        if (sites == null) {
            sites = new LinkedHashMap<>();
            byType.put(type, sites);
        }
        SiteData site = site(type, instance, sums, kind, place, instance.place.owner);
        if (kind != SiteData.Kind.MEGAMORPHIC && !sites.containsKey(site.key())) {
            if (mild < MOST_MILD_SITES) {
                mild++;
            } else {
                site = site(type, instance, sums, kind, OTHER, "");
            }
        }
        SiteData known = sites.get(site.key());
        sites.put(site.key(), known == null ? site : known.plus(site));
    }

    List<SiteData> of(CountedType type) {
        return new ArrayList<>(byType.getOrDefault(type, Map.of()).values());
    }

    private static SiteData site(
            CountedType type, Instance instance, NodeSums sums, SiteData.Kind kind, GuestPlace place, String owner) {
        Map<String, Map<Arguments, Long>> arguments = new LinkedHashMap<>();
        Map<String, Stats> ran = new LinkedHashMap<>();
        Location at = instance.location();
        for (var row : sums.rows.entrySet()) {
            if (!row.getValue().isEmpty()) {
                String name = type.specializations.get(row.getKey()).name();
                arguments.put(name, row.getValue());
                ran.put(name, Stats.of(sums.of(row.getKey(), Share.Kind.EXECUTIONS), at));
            }
        }
        Usage usage = new Usage(Stats.of(sums.of(Share.Kind.EXECUTIONS), at), ran);
        History history = instance.history;
        return new SiteData(
                place,
                owner,
                kind,
                usage,
                arguments,
                sums.slowExecutions,
                sums.of(Share.Kind.RESPECIALIZATIONS),
                history.overflows(),
                history.events());
    }
}
