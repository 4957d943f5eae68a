package dev.lagotto.report.internal.format;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Ratio;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Transition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A specialization in JaCoCo's terms: a method of one instruction on one line, whose branches are its transitions.
 *
 * @param source the file that declares it, which is a superclass's if it is inherited
 */
record XmlItem(
        String className, String classSource, String source, SpecializationCoverage specialization, Ratio branches) {
    /**
     * Services read a line with a covered branch as covered. So what was seen of a specialization that never ran goes
     * to the first one that did, as does the uncached version.
     */
    static List<XmlItem> of(NodeCoverage node) {
        SpecializationCoverage standIn = node.specializations().stream()
                .filter(SpecializationCoverage::ran)
                .findFirst()
                .orElse(node.specializations().get(0));
        Map<String, List<Transition>> branches = new HashMap<>();
        for (Transition each : node.transitions()) {
            boolean moves = each.seen()
                    && node.uncovered().stream().anyMatch(from -> from.label().equals(each.from()));
            String label = moves || each.from() == null ? standIn.label() : each.from();
            branches.computeIfAbsent(label, key -> new ArrayList<>()).add(each);
        }
        return node.specializations().stream()
                .map(each -> new XmlItem(
                        node.className().replace('.', '/'),
                        node.sourceName(),
                        each.sourceName(node),
                        each,
                        Ratio.count(
                                branches.getOrDefault(each.label(), List.of()), branch -> branch.seen() && each.ran())))
                .toList();
    }

    boolean ran() {
        return specialization.ran();
    }

    /** Zero if the class has no debug information. */
    int line() {
        return Math.max(0, specialization.declaration().line());
    }

    static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    static String file(String source) {
        return source.substring(source.lastIndexOf('/') + 1) + ".java";
    }
}
