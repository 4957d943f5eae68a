package dev.lagotto.report.internal.finding;

import static java.util.stream.Collectors.joining;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.input.NodeClass;
import dev.lagotto.report.internal.site.GuestSite;
import dev.lagotto.report.internal.site.SiteNode;
import dev.lagotto.report.internal.site.SiteState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Picks the findings. A site is at most one, of its worst kind. */
public final class Findings {
    private final Map<FindingKind, List<Finding>> byKind = new EnumMap<>(FindingKind.class);

    Findings(List<GuestSite> sites, List<NodeCoverage> nodes) {
        for (FindingKind kind : FindingKind.values()) {
            byKind.put(kind, new ArrayList<>());
        }
        sites.forEach(this::judge);
        nodes.forEach(this::judge);
        byKind.values()
                .forEach(all ->
                        all.sort(Comparator.comparingLong(Finding::figure).reversed()));
    }

    /** The largest figure first. */
    public List<Finding> of(FindingKind kind) {
        return Objects.requireNonNull(byKind.get(kind));
    }

    private void judge(GuestSite site) {
        if (site.state() == SiteState.MEGAMORPHIC) {
            of(FindingKind.MEGAMORPHIC).add(Finding.at(site));
        } else if (site.state() == SiteState.RESPECIALIZING) {
            of(FindingKind.RESPECIALIZING).add(Finding.at(site));
        } else if (site.nodes().stream().noneMatch(Findings::reports)) {
            site.nodes().stream()
                    .filter(each ->
                            each.mixesSpecializations() && !optsOut(each.node().type()))
                    .max(Comparator.comparingLong(SiteNode::slowExecutions))
                    .ifPresent(silent -> of(FindingKind.UNREPORTED).add(Finding.at(site.blaming(silent))));
        }
    }

    /** One report is enough for the runtime to split the root. */
    private static boolean reports(SiteNode each) {
        return each.state() == SiteState.POLYMORPHIC && each.node().type().reportsPolymorphism();
    }

    private static boolean optsOut(NodeClass type) {
        return type.declaration().excludesPolymorphism();
    }

    private void judge(NodeCoverage node) {
        if (node.uncachedExecutions() > 0) {
            of(FindingKind.UNCACHED)
                    .add(new Finding(null, node, UncachedCalls.summary(node), node.uncachedExecutions()));
        }
        String names =
                node.uncovered().stream().map(SpecializationCoverage::label).collect(joining(", "));
        if (!names.isEmpty()) {
            of(FindingKind.NEVER_RAN).add(new Finding(null, node, List.of(names), node.executions()));
        }
    }
}
