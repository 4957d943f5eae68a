package dev.lagotto.report.internal.gate;

import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.recorder.data.SiteData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives each megamorphic site an entry of its own. Sites that share a key are numbered, so one more is a new entry. */
final class MegamorphicSites {
    /** Tells sites of one key apart within a run. Scripts that are no files can share a name, so their text counts. */
    private record Position(int line, int column, String script) {
        static final Comparator<Position> ORDER = Comparator.comparingInt(Position::line)
                .thenComparingInt(Position::column)
                .thenComparing(Position::script);

        static Position of(GuestPlace place) {
            GuestSource source = place.source();
            boolean isKnownByName = !source.path().isEmpty() && !StableNames.isPlaceholder(source.name());
            return new Position(place.line(), place.column(), isKnownByName ? "" : source.looseFingerprint());
        }
    }

    private MegamorphicSites() {}

    static List<Shortcoming> of(String node, List<SiteData> sites) {
        List<GuestPlace> places = sites.stream()
                .filter(site -> site.kind() == SiteData.Kind.MEGAMORPHIC)
                .map(SiteData::place)
                .toList();
        Set<GuestPlace> linesKnownBetter = places.stream()
                .filter(place -> place.column() > 0)
                .map(place -> GuestPlace.ofLine(place.source().name(), place.root(), place.line(), place.text()))
                .collect(Collectors.toSet());
        Map<SiteKey, Map<Position, List<GuestPlace>>> byKey = new HashMap<>();
        for (GuestPlace place : places) {
            // A file of format 1 knows only the line of a site, which a newer file may hold too.
            if (!linesKnownBetter.contains(place)) {
                byKey.computeIfAbsent(SiteKey.of(node, place), key -> new TreeMap<>(Position.ORDER))
                        .computeIfAbsent(Position.of(place), position -> new ArrayList<>())
                        .add(place);
            }
        }
        List<Shortcoming> found = new ArrayList<>();
        byKey.forEach((key, positions) -> {
            int number = 0;
            for (List<GuestPlace> sightings : positions.values()) {
                found.add(shortcoming(key, ++number, sightings));
            }
        });
        return found;
    }

    private static Shortcoming shortcoming(SiteKey key, int number, List<GuestPlace> sightings) {
        Set<BaselineEntry> broader = new LinkedHashSet<>();
        broader.add(BaselineEntry.megamorphic(key.withoutContext(), number));
        for (GuestPlace place : sightings) {
            broader.add(BaselineEntry.wholeRoot(key.node(), place.source().name(), place.root()));
            // Format 1 had no source for a root that loads its source information on demand.
            broader.add(BaselineEntry.wholeRoot(key.node(), "", place.root()));
        }
        GuestPlace first = sightings.get(0);
        String seenAt = first.line() == 0 ? "" : "line " + first.line();
        return new Shortcoming(BaselineEntry.megamorphic(key, number), List.copyOf(broader), seenAt);
    }
}
