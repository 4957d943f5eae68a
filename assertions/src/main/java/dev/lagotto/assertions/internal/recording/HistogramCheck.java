package dev.lagotto.assertions.internal.recording;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.recorder.Histogram;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check on what was recorded. One that would hold just because nothing was recorded does not. */
public abstract class HistogramCheck extends Check<Histogram> {
    HistogramCheck() {}

    abstract boolean isMet(Histogram histogram);

    abstract void find(Histogram histogram, List<String> findings, List<String> details);

    Failure.@Nullable Comparison comparison(Histogram histogram) {
        return null;
    }

    /** Why there is nothing to check, or null. */
    @Nullable
    String whyVacuous(Histogram histogram) {
        return histogram.isEmpty() ? "nothing at all was recorded" : null;
    }

    @Override
    public final boolean holds(Histogram histogram) {
        boolean holds = isMet(histogram) && !isVacuous(histogram);
        Histogram widest = histogram.withUnclaimed();
        if (holds != (isMet(widest) && !isVacuous(widest))) {
            throw new MisuseException("cannot check \"" + subject() + " " + expectation() + "\": the answer depends on"
                    + " a thread that belongs to no test. Tests run in parallel, so its work may be this test's or"
                    + " another's. Call recording.enter() on each thread that works for this test, use @Timeout in"
                    + " place of assertTimeoutPreemptively, or mark the test class @Isolated.");
        }
        return holds;
    }

    @Override
    public final boolean isVacuous(Histogram histogram) {
        return whyVacuous(histogram) != null;
    }

    @Override
    public final Failure explain(Histogram histogram) {
        String vacuous = whyVacuous(histogram);
        if (vacuous != null) {
            return new Failure(subject(), expectation(), List.of(vacuous), List.of(indented(histogram)), null);
        }
        List<String> findings = new ArrayList<>();
        List<String> details = new ArrayList<>();
        find(histogram, findings, details);
        return new Failure(subject(), expectation(), findings, details, comparison(histogram));
    }

    static String indented(Histogram histogram) {
        return NodeText.indented(histogram.toString());
    }

    /** Adds the counts of a class to the details, if it has any. */
    static void show(Histogram histogram, Class<?> nodeClass, List<String> findings, List<String> details) {
        Histogram ofClass = histogram.only(nodeClass);
        if (ofClass.isEmpty()) {
            findings.add("no " + nodeClass.getSimpleName() + " ran");
        } else {
            details.add(indented(ofClass));
        }
    }
}
