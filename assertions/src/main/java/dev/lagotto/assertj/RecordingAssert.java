package dev.lagotto.assertj;

import dev.lagotto.recorder.Recording;

/** Assertions on a recording: each check sees what it has counted so far. */
public class RecordingAssert extends AbstractHistogramAssert<RecordingAssert, Recording> {
    /** Prefer {@link NodeAssertions#assertThat(Recording)}. Soft assertions call this. */
    public RecordingAssert(Recording actual) {
        super(actual, RecordingAssert.class);
    }
}
