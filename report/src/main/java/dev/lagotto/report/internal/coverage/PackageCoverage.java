package dev.lagotto.report.internal.coverage;

import java.util.List;

/** The node classes of one Java package. */
public record PackageCoverage(String title, List<NodeCoverage> nodes) {
    public Ratio specializationRatio() {
        return Ratio.sum(nodes, NodeCoverage::specializationRatio);
    }

    public Ratio transitionRatio() {
        return Ratio.sum(nodes, NodeCoverage::transitionRatio);
    }

    public long executions() {
        return nodes.stream().mapToLong(NodeCoverage::executions).sum();
    }
}
