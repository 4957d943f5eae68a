package dev.lagotto.assertions.internal.recording;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.assertions.internal.node.ReplacedAfterRunningCheck;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.data.SpecializationData;
import java.util.ArrayList;
import java.util.List;

/** Each of the named specializations was replaced on some node of the class that had run it. */
public final class ReplacementSeenCheck extends HistogramCheck {
    private final Class<?> nodeClass;
    private final List<String> names;

    /** For one node, see {@link ReplacedAfterRunningCheck}. */
    public ReplacementSeenCheck(Class<?> nodeClass, String... names) {
        this.nodeClass = Arguments.required(nodeClass, "the node class");
        this.names = Arguments.someNames(names);
    }

    @Override
    boolean isMet(Histogram histogram) {
        return violations(histogram).isEmpty();
    }

    private List<String> violations(Histogram histogram) {
        List<String> violations = new ArrayList<>();
        for (String name : names) {
            SpecializationData data = histogram.specialization(nodeClass, name);
            long executions = data.stats().executions();
            if (executions == 0) {
                violations.add(name + " never ran");
            } else if (data.replacedBy().isEmpty()) {
                violations.add(name + " " + NodeText.ran(executions) + ", and no node that ran it replaced it");
            }
        }
        return violations;
    }

    @Override
    public String subject() {
        return nodeClass.getSimpleName();
    }

    @Override
    public String expectation() {
        return "to have replaced after running: " + String.join(", ", names);
    }

    @Override
    void find(Histogram histogram, List<String> findings, List<String> details) {
        findings.addAll(violations(histogram));
        show(histogram, nodeClass, findings, details);
    }
}
