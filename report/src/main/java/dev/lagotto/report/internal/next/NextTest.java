package dev.lagotto.report.internal.next;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.Comparator;
import java.util.List;

/**
 * A test that is missing.
 *
 * @param involved the specializations that it has to run, the missing one last
 * @param gap what never happened
 * @param input what would make it happen
 */
public record NextTest(Kind kind, NodeCoverage node, List<SpecializationCoverage> involved, String gap, String input) {
    /** The kinds, the most rewarding first. */
    public enum Kind {
        TRANSITION(
                "Missed transitions and generic cases",
                "These run only after a node has seen something else, so tests with one input miss their faults."),
        SPECIALIZATION("Other specializations that never ran", "Each needs a test, or is dead code."),
        CLASS("Classes that never ran", "No test reaches any of their specializations.");

        public final String title;
        public final String advice;

        Kind(String title, String advice) {
            this.title = title;
            this.advice = advice;
        }
    }

    /** By kind, and then those of the busiest classes first. */
    public static List<NextTest> ranked(List<NodeCoverage> nodes) {
        return nodes.stream()
                .sorted(Comparator.comparingLong(NodeCoverage::executions).reversed())
                .flatMap(node -> new Gaps(node).all().stream())
                .sorted(Comparator.comparing(NextTest::kind))
                .toList();
    }

    public SpecializationCoverage missing() {
        return involved.get(involved.size() - 1);
    }

    /** Java source to paste into a test. */
    public String verifierCall() {
        return VerifierCall.of(node, involved);
    }
}
