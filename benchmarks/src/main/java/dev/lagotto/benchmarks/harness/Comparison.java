package dev.lagotto.benchmarks.harness;

import java.util.List;

/** One kind of work, measured beside its peer. Implementations are listed in {@code META-INF/services}. */
public interface Comparison {
    /** The word that picks this comparison on the command line. */
    String name();

    /** Measures now, and returns a row for each input. */
    List<Row> measure() throws Exception;
}
