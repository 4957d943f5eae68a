package dev.lagotto.assertj;

import dev.lagotto.recorder.Histogram;

/** Assertions on a histogram. */
public class HistogramAssert extends AbstractHistogramAssert<HistogramAssert, Histogram> {
    /** Prefer {@link NodeAssertions#assertThat(Histogram)}. Soft assertions call this. */
    public HistogramAssert(Histogram actual) {
        super(actual, HistogramAssert.class);
    }
}
