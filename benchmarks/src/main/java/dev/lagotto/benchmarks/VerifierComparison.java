package dev.lagotto.benchmarks;

import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import java.util.List;

/** The verifier with all default checks, beside a plain loop over all pairs of inputs. Each runs in a new JVM. */
public final class VerifierComparison implements Comparison {
    @Override
    public String name() {
        return "verifier";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(row(40, 1, 5, 0.5), row(120, 20, 1, 0.05));
    }

    /** With a stride, the loop takes only every so-manyth first input, and its time is scaled up. */
    private static Row row(int values, int stride, int rounds, double goal) throws Exception {
        double[] times = Trial.medians(
                rounds,
                Jvm.of(VerifierRun.class, "verifier", String.valueOf(values))
                        .withoutJars("js-")
                        .printedNumber(),
                Jvm.of(VerifierRun.class, "loop", String.valueOf(values), String.valueOf(stride))
                        .withoutJars("js-")
                        .printedNumber());
        return new Row(
                "Verifier, in a cold JVM",
                values + " values, two arguments",
                Unit.NANOSECONDS,
                times[0],
                "Loop over all pairs of inputs" + (stride == 1 ? "" : " (1/" + stride + " of it, scaled)"),
                times[1],
                goal);
    }
}
