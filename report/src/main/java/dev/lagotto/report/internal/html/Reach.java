package dev.lagotto.report.internal.html;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.ArrayList;
import java.util.List;

/** Where the executions of a specialization came from: its busiest tests, the other tests, and no test. */
final class Reach {
    private static final int NAMED = 5;

    record Run(String test, long executions) {}

    final NodeCoverage node;
    final SpecializationCoverage specialization;
    final List<Run> busiest = new ArrayList<>();
    int otherTests;
    long otherExecutions;

    Reach(NodeCoverage node, SpecializationCoverage specialization) {
        this.node = node;
        this.specialization = specialization;
    }

    void add(String test, long executions) {
        if (executions == 0) {
            return;
        }
        int place = busiest.size();
        while (place > 0 && busiest.get(place - 1).executions < executions) {
            place--;
        }
        busiest.add(place, new Run(test, executions));
        if (busiest.size() > NAMED) {
            otherTests++;
            otherExecutions += busiest.remove(NAMED).executions;
        }
    }

    long outside() {
        return specialization.executions()
                - otherExecutions
                - busiest.stream().mapToLong(Run::executions).sum();
    }
}
