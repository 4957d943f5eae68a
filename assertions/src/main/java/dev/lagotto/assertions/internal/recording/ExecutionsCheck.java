package dev.lagotto.assertions.internal.recording;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.Histogram;
import java.util.List;

/** A specialization ran so many times, on all nodes of its class together. */
public final class ExecutionsCheck extends HistogramCheck {
    private final Class<?> nodeClass;
    private final String name;
    private final long count;

    /** A call that ends in its rewriteOn exception is no execution. */
    public ExecutionsCheck(Class<?> nodeClass, String name, long count) {
        Arguments.notNegative(count, "the number of executions");
        this.nodeClass = Arguments.required(nodeClass, "the node class");
        this.name = Arguments.name(name);
        this.count = count;
    }

    @Override
    boolean isMet(Histogram histogram) {
        return histogram.executions(nodeClass, name) == count;
    }

    @Override
    public String subject() {
        return nodeClass.getSimpleName();
    }

    @Override
    public String expectation() {
        return "to have " + Numbers.count(count, "execution") + " of " + name;
    }

    @Override
    void find(Histogram histogram, List<String> findings, List<String> details) {
        findings.add(name + " " + NodeText.ran(histogram.executions(nodeClass, name)));
        show(histogram, nodeClass, findings, details);
    }

    @Override
    Failure.Comparison comparison(Histogram histogram) {
        return new Failure.Comparison(Long.toString(histogram.executions(nodeClass, name)), Long.toString(count));
    }
}
