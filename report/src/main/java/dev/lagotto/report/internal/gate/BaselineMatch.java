package dev.lagotto.report.internal.gate;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which entries of a baseline accept which shortcomings of a run. */
final class BaselineMatch {
    private final Baseline known;
    private final List<Shortcoming> added = new ArrayList<>();
    private final Set<BaselineEntry> used = new HashSet<>();
    private final SortedMap<BaselineEntry, List<String>> updated = new TreeMap<>();

    BaselineMatch(Baseline known, List<Shortcoming> today) {
        this.known = known;
        // Data of format 1 gives a site no context, so it meets an entry that has one only here.
        Map<String, List<BaselineEntry>> narrower =
                known.entries().stream().collect(groupingBy(BaselineEntry::lineWithoutContext));
        for (Shortcoming next :
                today.stream().sorted(Comparator.comparing(Shortcoming::entry)).toList()) {
            List<BaselineEntry> accepting = Stream.of(
                            List.of(next.entry()),
                            next.broader(),
                            narrower.getOrDefault(next.entry().line(), List.of()))
                    .flatMap(List::stream)
                    .filter(known.entries()::contains)
                    .toList();
            if (accepting.isEmpty()) {
                added.add(next);
            }
            List<String> comments = updated.computeIfAbsent(next.entry(), entry -> new ArrayList<>());
            for (BaselineEntry entry : accepting) {
                if (used.add(entry)) {
                    comments.addAll(known.comments().getOrDefault(entry, List.of()));
                }
            }
        }
    }

    /** The shortcomings that no entry accepts. */
    List<Shortcoming> added() {
        return added;
    }

    /** The entries that accept nothing. */
    List<BaselineEntry> solved() {
        return known.entries().stream().filter(entry -> !used.contains(entry)).toList();
    }

    /** How many entries in use stand for a root and not for a site. */
    long wholeRoots() {
        return used.stream().filter(BaselineEntry::isWholeRoot).count();
    }

    /** A baseline of exactly this run. An entry's comments go to the first shortcoming that it accepts. */
    Baseline updated() {
        return new Baseline(known.header(), updated);
    }
}
