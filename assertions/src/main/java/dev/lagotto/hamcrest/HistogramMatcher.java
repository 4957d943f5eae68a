package dev.lagotto.hamcrest;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import org.jspecify.annotations.Nullable;

/** Matches a recording or a histogram. */
final class HistogramMatcher<T> extends CheckMatcher<T, Histogram> {
    HistogramMatcher(Check<Histogram> check) {
        super(check);
    }

    @Override
    Histogram subjectOf(@Nullable Object item) {
        if (item instanceof Recording recording) {
            return recording.histogram();
        } else if (item instanceof Histogram histogram) {
            return histogram;
        }
        throw wrongType(item, "a Recording or a Histogram");
    }
}
