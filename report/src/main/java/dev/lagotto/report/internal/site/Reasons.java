package dev.lagotto.report.internal.site;

import static dev.lagotto.report.internal.coverage.Words.list;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/** Puts into words what a node did at a site. */
final class Reasons {
    private Reasons() {}

    static String of(SiteNode site) {
        List<String> ran = site.specializations();
        long nodes = site.data().usage().total().instances();
        return switch (site.state()) {
            case MONOMORPHIC -> "ran " + list(ran) + ".";
            case POLYMORPHIC ->
                ran.size() > 1 ? "ran " + list(ran) + "." : "keeps several cache entries of " + list(ran) + ".";
            case RESPECIALIZED, RESPECIALIZING ->
                "specialized again " + Numbers.count(site.respecializations(), "time")
                        + (nodes > 1 ? " on " + Numbers.count(nodes, "node") : "")
                        + (ran.isEmpty() ? "." : ", and ran " + list(ran) + ".");
            case MEGAMORPHIC -> megamorphic(site);
        };
    }

    private static String megamorphic(SiteNode site) {
        NodeCoverage node = site.node();
        List<String> ran = site.specializations();
        List<String> overflows = new ArrayList<>();
        List<String> otherwise = new ArrayList<>();
        for (SpecializationCoverage cache : node.specializations()) {
            List<String> takers = new ArrayList<>(node.genericCases(cache).stream()
                    .map(SpecializationCoverage::label)
                    .filter(ran::contains)
                    .toList());
            if (takers.isEmpty() && cache.turnsUncached() && ran.contains(cache.label())) {
                takers.add("an uncached library");
            }
            List<Overflow> full = site.data().overflows().stream()
                    .filter(overflow -> overflow.specialization().equals(cache.name()))
                    .toList();
            if (!full.isEmpty()) {
                overflows.add("overflowed " + cache.label() + ", whose limit is " + distinct(full, Overflow::limit)
                        + ", with " + distinct(full, Overflow::arguments)
                        + (takers.isEmpty() ? "" : ", and went on with " + list(takers)));
            } else if (!takers.isEmpty() && ran.contains(cache.label())) {
                otherwise.add("went from the cache " + cache.label() + ", whose limit is " + limit(cache) + ", to "
                        + list(takers));
            }
        }
        List<String> causes = overflows.isEmpty() ? otherwise : overflows;
        return causes.isEmpty()
                ? "ran its generic case, " + list(generic(site)) + ", though no cache was seen to overflow."
                : String.join("; ", causes) + ".";
    }

    private static List<String> generic(SiteNode site) {
        List<String> generic = site.calls().stream()
                .filter(SiteNode.Call::isGeneric)
                .map(call -> call.specialization().label())
                .distinct()
                .toList();
        return generic.isEmpty() ? site.specializations() : generic;
    }

    private static String distinct(List<Overflow> overflows, Function<Overflow, Object> fact) {
        return list(overflows.stream()
                .map(fact)
                .map(Object::toString)
                .distinct()
                .sorted()
                .toList());
    }

    private static String limit(SpecializationCoverage cache) {
        OptionalInt value = cache.limit();
        return value.isPresent()
                ? Integer.toString(value.getAsInt())
                : String.valueOf(cache.declaration().limit());
    }
}
