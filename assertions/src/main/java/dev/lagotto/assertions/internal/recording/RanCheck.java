package dev.lagotto.assertions.internal.recording;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.recorder.Histogram;
import java.util.ArrayList;
import java.util.List;

/** Each of the named specializations ran, or none did. With no name, the check is on the class as a whole. */
public final class RanCheck extends HistogramCheck {
    private final boolean wanted;
    private final Class<?> nodeClass;
    private final List<String> names;

    /** Uncached executions count too. */
    public RanCheck(boolean wanted, Class<?> nodeClass, String... names) {
        this.wanted = wanted;
        this.nodeClass = Arguments.required(nodeClass, "the node class");
        this.names = Arguments.names(names);
    }

    @Override
    boolean isMet(Histogram histogram) {
        return violations(histogram).isEmpty();
    }

    private List<String> violations(Histogram histogram) {
        List<String> violations = new ArrayList<>();
        if (names.isEmpty()) {
            judge("it", histogram.executions(nodeClass), violations);
        }
        for (String name : names) {
            judge(name, histogram.executions(nodeClass, name), violations);
        }
        return violations;
    }

    private void judge(String name, long executions, List<String> violations) {
        if ((executions > 0) != wanted) {
            violations.add(name + " " + NodeText.ran(executions));
        }
    }

    @Override
    public String subject() {
        return nodeClass.getSimpleName();
    }

    @Override
    public String expectation() {
        return (wanted ? "to have run" : "never to have run")
                + (names.isEmpty() ? "" : ": " + String.join(", ", names));
    }

    @Override
    void find(Histogram histogram, List<String> findings, List<String> details) {
        findings.addAll(violations(histogram));
        show(histogram, nodeClass, findings, details);
    }
}
