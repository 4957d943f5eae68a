package dev.lagotto.report.internal.format;

import dev.lagotto.recorder.internal.io.Csv;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Ratio;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Transition;

/** One row for each specialization. */
public final class CsvReport {
    private CsvReport() {}

    public static String of(Coverage coverage) {
        Csv csv = new Csv()
                .row(
                        "package",
                        "node",
                        "library",
                        "specialization",
                        "covered",
                        "executions",
                        "uncached_executions",
                        "rewrites",
                        "transitions_seen",
                        "transitions_missed");
        for (NodeCoverage node : coverage.nodes()) {
            for (SpecializationCoverage each : node.specializations()) {
                Ratio transitions = Ratio.count(node.transitionsFrom(each), Transition::seen);
                csv.row(
                        node.packageName(),
                        node.className(),
                        node.type().id().library(),
                        each.name(),
                        each.ran(),
                        each.executions(),
                        each.uncachedExecutions(),
                        each.rewrites(),
                        transitions.covered(),
                        transitions.missed());
            }
        }
        return csv.toString();
    }
}
