package dev.lagotto.assertj;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.recording.AbsenceCheck;
import dev.lagotto.assertions.internal.recording.AbsenceCheck.Event;
import dev.lagotto.assertions.internal.recording.ExecutionsCheck;
import dev.lagotto.assertions.internal.recording.HistogramCheck;
import dev.lagotto.assertions.internal.recording.RanCheck;
import dev.lagotto.assertions.internal.recording.ReplacementSeenCheck;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;

/**
 * Assertions on what ran. Every check fails if nothing at all was recorded, since it would pass on nothing.
 *
 * @param <SELF> the assertion's own type
 * @param <ACTUAL> the type of the value under test
 */
public abstract class AbstractHistogramAssert<SELF extends AbstractHistogramAssert<SELF, ACTUAL>, ACTUAL>
        extends CheckingAssert<SELF, ACTUAL> {
    AbstractHistogramAssert(ACTUAL actual, Class<?> selfType) {
        super(actual, selfType);
    }

    /** Verifies that the specialization ran so many times, on all nodes of its class together. */
    public SELF hasExecutions(Class<?> nodeClass, String specialization, long count) {
        return verify(new ExecutionsCheck(nodeClass, specialization, count));
    }

    /** Verifies that each of these ran or, with no name, that any specialization of the class did. */
    public SELF hasRun(Class<?> nodeClass, String... specializations) {
        return verify(new RanCheck(true, nodeClass, specializations));
    }

    /** Verifies that none of these ran or, with no name, that no specialization of the class did. */
    public SELF neverRan(Class<?> nodeClass, String... specializations) {
        return verify(new RanCheck(false, nodeClass, specializations));
    }

    /** Verifies that each of these ran on some node of the class, and was then replaced there. */
    public SELF hasReplacedAfterRunning(Class<?> nodeClass, String... specializations) {
        return verify(new ReplacementSeenCheck(nodeClass, specializations));
    }

    /** Verifies that no uncached node or library ran. */
    public SELF ranNothingUncached() {
        return verify(new AbsenceCheck(Event.UNCACHED));
    }

    /** Verifies that no node which had specialized did so again. Call {@link Recording#reset} after the warm-up. */
    public SELF respecializedNothing() {
        return verify(new AbsenceCheck(Event.RESPECIALIZATION));
    }

    /** Verifies that no node specialized, not even a fresh one. Call {@link Recording#reset} after the warm-up. */
    public SELF specializedNothing() {
        return verify(new AbsenceCheck(Event.SPECIALIZATION));
    }

    /** Verifies that an inline cache overflowed, and that each one that did reported polymorphism to Truffle. */
    public SELF reportedEveryOverflow() {
        return verify(new AbsenceCheck(Event.UNREPORTED_OVERFLOW));
    }

    private SELF verify(HistogramCheck check) {
        Object recorded = Arguments.required(actual, "the recording or histogram");
        return verify(check, recorded instanceof Recording recording ? recording.histogram() : (Histogram) recorded);
    }
}
