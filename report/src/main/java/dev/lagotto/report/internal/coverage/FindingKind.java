package dev.lagotto.report.internal.coverage;

import static java.util.stream.Collectors.joining;

import dev.lagotto.recorder.data.Site;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of findings, and how each is found. */
public enum FindingKind {
    MEGAMORPHIC(
            "Megamorphic sites",
            "These nodes run their generic case. Raise the limit, cache on something coarser, or have the root split.") {
        @Override
        Stream<Finding> in(NodeCoverage node) {
            return node.megamorphicSites().entrySet().stream()
                    .map(site -> new Finding(
                            node, Names.of(site.getKey()), site.getKey().text(), executions(site)));
        }
    },
    UNREPORTED(
            "Polymorphism that is not reported",
            "These nodes went polymorphic without @ReportPolymorphism, so they never make the runtime split a root.") {
        @Override
        Stream<Finding> in(NodeCoverage node) {
            Map<Site, Usage> sites = node.data().sites();
            if (node.type().declaration().reportsPolymorphism()) {
                return Stream.empty();
            }
            long all =
                    sites.entrySet().stream().mapToLong(FindingKind::executions).sum();
            String others = sites.size() > 1 ? " and " + (sites.size() - 1) + " more" : "";
            return sites.entrySet().stream()
                    .max(Comparator.comparingLong(FindingKind::executions)
                            .thenComparing(site -> Names.of(site.getKey())))
                    .map(top -> new Finding(
                            node, Names.of(top.getKey()) + others, top.getKey().text(), all))
                    .stream();
        }
    },
    UNCACHED(
            "Uncached executions",
            "An uncached node checks every guard on every call. Where that is hot, use a cached one.") {
        @Override
        Stream<Finding> in(NodeCoverage node) {
            return node.specializations().stream()
                    .map(each -> new Finding(node, each.name(), "", each.uncachedExecutions()))
                    .filter(finding -> finding.executions() > 0);
        }
    },
    RESPECIALIZING(
            "Nodes that keep respecializing",
            "Each respecialization throws compiled code away. Look for a cache entry that keeps being invalidated.") {
        @Override
        Stream<Finding> in(NodeCoverage node) {
            Stats again = node.data().respecializations();
            if (again.max() < node.specializations().size() + SPARE_RESPECIALIZATIONS) {
                return Stream.empty();
            }
            String where = again.maxNode().source().isEmpty() ? "" : ", at " + again.maxNode();
            return Stream.of(new Finding(node, again.max() + " times on one node" + where, "", node.executions()));
        }
    },
    NEVER_RAN(
            "Specializations that never ran",
            "Each needs a test, or is dead code. Those in the busiest node classes come first.") {
        @Override
        Stream<Finding> in(NodeCoverage node) {
            String names =
                    node.uncovered().stream().map(SpecializationCoverage::name).collect(joining(", "));
            return names.isEmpty() ? Stream.empty() : Stream.of(new Finding(node, names, "", node.executions()));
        }
    };

    /** A sound node activates each specialization once, and then fills some cache entries. */
    private static final int SPARE_RESPECIALIZATIONS = 10;

    public final String title;
    public final String advice;

    FindingKind(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    abstract Stream<Finding> in(NodeCoverage node);

    /** The findings in these nodes, hottest first. */
    public List<Finding> ranked(List<NodeCoverage> nodes) {
        return nodes.stream()
                .flatMap(this::in)
                .sorted(Comparator.comparingLong(Finding::executions)
                        .reversed()
                        .thenComparing(finding -> finding.node().className())
                        .thenComparing(Finding::detail)
                        .thenComparing(Finding::guestText))
                .toList();
    }

    private static long executions(Map.Entry<Site, Usage> site) {
        return site.getValue().total().executions();
    }
}
