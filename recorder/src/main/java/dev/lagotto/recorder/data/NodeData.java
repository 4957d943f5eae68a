package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.packed.Merging;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the nodes of one class did.
 *
 * @param id the class
 * @param total the executions of all its specializations
 * @param specializations each declared specialization in DSL order, with unused ones and boxing overloads
 * @param combinations the nodes, sorted by which specializations they ran
 * @param siteData the nodes that specialized more than once or went megamorphic, by where they sit
 * @param respecializations how often nodes specialized again after their first time
 * @param uncachedCallers who called the uncached version, and in how many of the calls that were sampled
 */
public record NodeData(
        NodeId id,
        Stats total,
        List<SpecializationData> specializations,
        Map<Combination, Usage> combinations,
        List<SiteData> siteData,
        Stats respecializations,
        Map<UncachedCaller, Long> uncachedCallers) {
    /** Copies the collections. */
    public NodeData {
        specializations = List.copyOf(specializations);
        combinations = Merging.frozen(combinations);
        Map<List<Object>, SiteData> distinct = new LinkedHashMap<>();
        for (SiteData site : siteData) {
            SiteData known = distinct.get(site.key());
            distinct.put(site.key(), known == null ? site : known.plus(site));
        }
        List<SiteData> sorted = new ArrayList<>(distinct.values());
        sorted.sort(SiteOrder.INSTANCE);
        siteData = List.copyOf(sorted);
        uncachedCallers = Merging.frozen(uncachedCallers);
    }

    /** Data whose sites are known only by their lines. */
    public NodeData(
            NodeId id,
            Stats total,
            List<SpecializationData> specializations,
            Map<Combination, Usage> combinations,
            Map<Site, Usage> sites,
            Stats respecializations) {
        this(
                id,
                total,
                specializations,
                combinations,
                sites.entrySet().stream()
                        .map(site -> SiteData.of(site.getKey(), site.getValue()))
                        .toList(),
                respecializations,
                Map.of());
    }

    /** The polymorphic and megamorphic sites in short: those with one line and one text are added up. */
    public Map<Site, Usage> sites() {
        Map<Site, Usage> sites = new LinkedHashMap<>();
        for (SiteData site : siteData) {
            if (site.kind().compareTo(SiteData.Kind.POLYMORPHIC) >= 0) {
                GuestPlace at = site.place();
                boolean megamorphic = site.kind() == SiteData.Kind.MEGAMORPHIC;
                sites.merge(
                        new Site(at.source().name(), at.root(), at.line(), at.text(), megamorphic),
                        site.usage(),
                        Usage::plus);
            }
        }
        return Collections.unmodifiableMap(sites);
    }

    /** The specialization with exactly this name. */
    public Optional<SpecializationData> specialization(String name) {
        return specializations.stream().filter(s -> s.name().equals(name)).findFirst();
    }

    /** The executions by the uncached version of the class. */
    public long uncachedExecutions() {
        return specializations.stream()
                .mapToLong(SpecializationData::uncachedExecutions)
                .sum();
    }

    NodeData plus(NodeData other) {
        if (!names().equals(other.names())) {
            throw new IllegalArgumentException(
                    id.className() + " has one fingerprint but two lists of specializations");
        }
        List<SpecializationData> sums = new ArrayList<>();
        for (int i = 0; i < specializations.size(); i++) {
            sums.add(specializations.get(i).plus(other.specializations.get(i)));
        }
        return new NodeData(
                id,
                total.plus(other.total),
                sums,
                Merging.merged(combinations, other.combinations, Usage::plus),
                Stream.concat(siteData.stream(), other.siteData.stream()).toList(),
                respecializations.plus(other.respecializations),
                Merging.summed(uncachedCallers, other.uncachedCallers));
    }

    private List<String> names() {
        return specializations.stream().map(SpecializationData::name).toList();
    }
}
