package dev.lagotto.report.internal.format;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Ratio;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Transition;
import java.util.ArrayList;
import java.util.List;

/**
 * A specialization in JaCoCo's terms: a method of one instruction on one line, whose branches are its transitions.
 *
 * @param source the file that declares it, which is a superclass's if it is inherited
 */
record XmlItem(
        String className, String classSource, String source, SpecializationCoverage specialization, Ratio branches) {
    static List<XmlItem> of(NodeCoverage node) {
        List<XmlItem> items = new ArrayList<>();
        for (SpecializationCoverage each : node.specializations()) {
            List<Transition> branches = new ArrayList<>(node.transitionsFrom(each));
            if (items.isEmpty()) {
                branches.addAll(node.transitions(Transition.Kind.UNCACHED));
            }
            items.add(new XmlItem(
                    node.className().replace('.', '/'),
                    node.sourceName(),
                    each.sourceName(node),
                    each,
                    Ratio.count(branches, Transition::seen)));
        }
        return items;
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
