package dev.lagotto.report.internal.gate;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.Wholeness;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether a run covers enough. */
public record Gate(List<Minimum> minimums, @Nullable BaselineRule baseline) {
    public Gate {
        if (minimums.isEmpty() && baseline == null) {
            throw new BadInputException("there is nothing to check; give a minimum coverage or a baseline");
        }
    }

    public Verdict check(Coverage coverage) {
        List<String> gaps = Wholeness.gaps(coverage.run());
        if (!gaps.isEmpty()) {
            throw new BadInputException("this run is not whole, so it cannot be checked. " + String.join(" ", gaps));
        }
        Verdict verdict = new Verdict(new ArrayList<>(), new ArrayList<>());
        if (coverage.specializationRatio().covered() == 0) {
            verdict.failures().add("the data holds no execution of these node classes");
        }
        coverage.unmeasured()
                .keySet()
                .forEach(node -> verdict.failures().add(node + " was not measured; exclude it to go on without it"));
        // Coverage with such holes must not be frozen, nor make baseline entries look solved.
        if (baseline != null) {
            baseline.check(coverage, verdict.holds(), verdict);
        }
        minimums.forEach(minimum -> verdict.failures().addAll(minimum.shortfalls(coverage)));
        return verdict;
    }
}
