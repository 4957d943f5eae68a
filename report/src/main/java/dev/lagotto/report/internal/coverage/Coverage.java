package dev.lagotto.report.internal.coverage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.report.internal.input.NodeClass;
import dev.lagotto.report.internal.input.NodeClasses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a run covered of some node classes.
 *
 * @param nodes the measured classes, by name; those that never ran too
 * @param stale the classes with data of another version, which is left out
 * @param unmeasured the classes of which nothing is known, each with the reason; they are in no total
 */
public record Coverage(
        List<NodeCoverage> nodes, SortedSet<String> stale, SortedMap<String, String> unmeasured, RunData run) {

    static Coverage of(NodeClasses classes, RunData run) {
        Coverage coverage = new Coverage(new ArrayList<>(), new TreeSet<>(), new TreeMap<>(classes.unreadable()), run);
        Map<String, NodeId> current = new HashMap<>();
        Map<String, List<Uncounted>> uncounted =
                run.uncounted().stream().collect(groupingBy(Uncounted::generatedClass));
        Iterator<String> titles = Labels.ofClasses(
                        classes.all().stream().map(NodeClass::id).toList())
                .iterator();
        for (NodeClass type : classes.all()) {
            String title = titles.next();
            String name = Names.of(type.id());
            current.put(name, type.id());
            boolean ran = run.nodes().containsKey(type.id());
            // A filter in one run says nothing against the counts of another.
            type.generatedClasses().stream()
                    .flatMap(generated -> uncounted.getOrDefault(generated, List.of()).stream())
                    .filter(gap -> !(gap.excluded() && ran))
                    .findFirst()
                    .ifPresentOrElse(
                            gap -> coverage.unmeasured.put(name, gap.reason()),
                            () -> coverage.nodes.add(
                                    NodeCoverage.of(type, title, run.nodes().get(type.id()))));
        }
        for (NodeId recorded : run.nodes().keySet()) {
            if (!current.getOrDefault(Names.of(recorded), recorded).equals(recorded)) {
                coverage.stale.add(Names.of(recorded));
            }
        }
        return coverage;
    }

    public Ratio specializationRatio() {
        return Ratio.sum(nodes, NodeCoverage::specializationRatio);
    }

    public Ratio transitionRatio() {
        return Ratio.sum(nodes, NodeCoverage::transitionRatio);
    }

    public Ratio nodeRatio() {
        return Ratio.count(nodes, node -> node.executions() > 0);
    }

    /** Those that miss most come first. */
    public List<PackageCoverage> packages() {
        return nodes.stream()
                .collect(groupingBy(NodeCoverage::packageTitle, TreeMap::new, toList()))
                .entrySet()
                .stream()
                .map(each -> new PackageCoverage(each.getKey(), each.getValue()))
                .sorted(Comparator.comparingInt(
                        each -> -each.specializationRatio().missed()))
                .toList();
    }

    /** Says so if the totals are those of a build with {@code GenerateSlowPathOnly}. */
    public Optional<String> note() {
        int dropped =
                nodes.stream().mapToInt(node -> node.type().dropped().size()).sum();
        return dropped == 0
                ? Optional.empty()
                : Optional.of("In no total: " + Numbers.count(dropped, "specialization")
                        + " dropped by GenerateSlowPathOnly.");
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        stale.forEach(node -> warnings.add("Left out data that was recorded against another version of " + node));
        unmeasured.forEach((node, reason) -> warnings.add(node + " was not measured, and is in no total: " + reason));
        return warnings;
    }
}
