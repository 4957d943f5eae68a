package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.SiteData;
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

    void add(CountedType type, Instance instance, NodeSums sums, Usage usage) {
        GuestPlace place = instance.place.site;
        SiteData.Kind kind = instance.history.siteKind();
        if (place == null || kind == null) {
            return;
        }
        Map<List<Object>, SiteData> sites = byType.get(type);
        if (sites == null) {
            sites = new LinkedHashMap<>();
            byType.put(type, sites);
        }
        SiteData site = site(type, instance, sums, usage, kind, place, instance.place.owner);
        if (kind != SiteData.Kind.MEGAMORPHIC && !sites.containsKey(site.key())) {
            if (mild < MOST_MILD_SITES) {
                mild++;
            } else {
                site = site(type, instance, sums, usage, kind, OTHER, "");
            }
        }
        SiteData known = sites.get(site.key());
        sites.put(site.key(), known == null ? site : known.plus(site));
    }

    List<SiteData> of(CountedType type) {
        return new ArrayList<>(byType.getOrDefault(type, Map.of()).values());
    }

    private static SiteData site(
            CountedType type,
            Instance instance,
            NodeSums sums,
            Usage usage,
            SiteData.Kind kind,
            GuestPlace place,
            String owner) {
        Map<String, Map<Arguments, Long>> arguments = new LinkedHashMap<>();
        for (var row : sums.rows.entrySet()) {
            if (!row.getValue().isEmpty()) {
                arguments.put(type.specializations.get(row.getKey()).name(), row.getValue());
            }
        }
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
