package dev.lagotto.report.internal.site;

import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The sites of a run. The data has them by node class, and a reader wants them by place.
 *
 * @param programs the same sites by source
 */
public record Sites(List<GuestSite> slowestFirst, List<Program> programs) {
    private record Entry(NodeCoverage node, SiteData data) {}

    public static Sites of(Coverage coverage, GuestSources sources) {
        boolean hasFormatOne = coverage.run().runs().stream().anyMatch(run -> run.maker() == Run.Maker.UNKNOWN);
        Map<String, List<Entry>> byKey = new TreeMap<>();
        for (NodeCoverage node : coverage.nodes()) {
            for (SiteData data : sitesOf(node, hasFormatOne)) {
                byKey.computeIfAbsent(key(node, data), key -> new ArrayList<>()).add(new Entry(node, data));
            }
        }
        List<GuestSite> sites = byKey.entrySet().stream()
                .map(each ->
                        GuestSite.of(each.getKey(), each.getValue().get(0).data.place(), nested(each.getValue())))
                .filter(site -> site.state() != SiteState.MONOMORPHIC)
                .sorted(Comparator.comparingLong(GuestSite::slowExecutions).reversed())
                .toList();
        return new Sites(sites, Program.of(sites, sources));
    }

    /** What can be shown of the source of a site. */
    public GuestText textAround(GuestSite site) {
        return programs.stream()
                .filter(program -> program.source().equals(Program.sourceOf(site)))
                .findFirst()
                .orElseThrow()
                .text();
    }

    /** One for each place and owner: nodes that ended in different states there count as the worst. */
    private static List<SiteData> sitesOf(NodeCoverage node, boolean hasFormatOne) {
        Map<List<Object>, SiteData> folded = new LinkedHashMap<>();
        node.data().siteData().forEach(each -> folded.merge(List.of(each.place(), each.owner()), each, SiteData::plus));
        List<SiteData> sites = new ArrayList<>(folded.values());
        Stats again = node.data().respecializations();
        if (hasFormatOne
                && SiteNode.keepsRespecializing(node, again.max())
                && sites.stream().noneMatch(site -> holdsWorstNode(node, site))) {
            // Format 1 has no more than this of such a site. Later ones leave out only what a test drives on purpose.
            Location at = again.maxNode();
            sites.add(new SiteData(
                    GuestPlace.ofLine(at.source(), at.root(), at.line(), ""),
                    "",
                    SiteData.Kind.RESPECIALIZING,
                    new Usage(Stats.of(again.max(), at), Map.of()),
                    Map.of(),
                    0,
                    again.max(),
                    Set.of(),
                    List.of()));
        }
        return sites;
    }

    /** Whether the node of its class that respecialized most is at this site. */
    static boolean holdsWorstNode(NodeCoverage node, SiteData site) {
        Stats again = node.data().respecializations();
        Location worst = again.maxNode();
        return worst.equals(site.usage().total().maxNode())
                && (site.arguments().isEmpty() || site.respecializations() >= again.max());
    }

    /** Without a line, a place says too little to hold unrelated nodes together: many builtins share a name. */
    private static String key(NodeCoverage node, SiteData data) {
        GuestPlace place = data.place();
        String outermost = data.owner().isEmpty() ? node.className() : data.owner();
        return String.join(
                "\n",
                place.source().name(),
                place.source().path(),
                place.source().fingerprint(),
                place.root(),
                place.builtin(),
                place.line() + ":" + place.charIndex() + ":" + place.charLength(),
                Places.hasLine(place) ? place.text() : outermost);
    }

    private static List<SiteNode> nested(List<Entry> entries) {
        List<Entry> left = new ArrayList<>(entries);
        left.sort(Comparator.comparing((Entry each) -> !each.data.owner().isEmpty())
                .thenComparingLong(each -> -each.data.usage().total().executions()));
        List<SiteNode> nodes = new ArrayList<>();
        while (!left.isEmpty()) {
            addWithHelpers(left.remove(0), 0, left, nodes);
        }
        return nodes;
    }

    private static void addWithHelpers(Entry owner, int depth, List<Entry> left, List<SiteNode> nodes) {
        nodes.add(new SiteNode(owner.node, owner.data, depth));
        List<Entry> helpers = new ArrayList<>();
        left.removeIf(each -> each.data.owner().equals(owner.node.className()) && helpers.add(each));
        helpers.forEach(helper -> addWithHelpers(helper, depth + 1, left, nodes));
    }
}
