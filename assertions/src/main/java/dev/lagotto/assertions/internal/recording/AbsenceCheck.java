package dev.lagotto.assertions.internal.recording;

import dev.lagotto.assertions.internal.Listing;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Uncounted;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something slow happened in no specialization of any class. */
public final class AbsenceCheck extends HistogramCheck {
    /** What must not happen. */
    public enum Event {
        /** The uncached version of a node ran. */
        UNCACHED("run uncached", "uncached execution"),
        /** A node that had specialized did so again. */
        RESPECIALIZATION("respecialized", "respecialization"),
        /** A node specialized, be it for the first time. */
        SPECIALIZATION("specialized", "activation"),
        /** A cache overflowed, and Truffle was not told of polymorphism. */
        UNREPORTED_OVERFLOW("overflowed a cache without reporting polymorphism", "unreported overflow");

        private final String participle;
        private final String noun;

        Event(String participle, String noun) {
            this.participle = participle;
            this.noun = noun;
        }
    }

    private record Offender(NodeData node, SpecializationData specialization, long count) {}

    private final Event event;

    /** The check covers every class in the histogram. */
    public AbsenceCheck(Event event) {
        this.event = event;
    }

    @Override
    boolean isMet(Histogram histogram) {
        if (!offenders(histogram).isEmpty()) {
            return false;
        } else if (histogram.nodes().isEmpty() && !histogram.isEmpty()) {
            throw new MisuseException("this histogram counts instructions, and knows nothing of specializations;"
                    + " check the histogram of a Recording");
        }
        for (Uncounted type : histogram.uncounted()) {
            // A class that the user's filter left out is one that the user does not ask about.
            if (!type.excluded()) {
                throw new MisuseException("what " + type.generatedClass() + " ran is unknown: " + type.reason()
                        + ". Check single classes with histogram.only(...), or exclude it in the agent's options.");
            }
        }
        return true;
    }

    @Override
    @Nullable
    String whyVacuous(Histogram histogram) {
        if (event != Event.UNREPORTED_OVERFLOW || histogram.isEmpty()) {
            return super.whyVacuous(histogram);
        }
        for (NodeData node : histogram.nodes()) {
            for (SpecializationData specialization : node.specializations()) {
                if (specialization.overflows() > 0) {
                    return null;
                }
            }
        }
        return "no cache overflowed, so nothing was checked";
    }

    private List<Offender> offenders(Histogram histogram) {
        List<Offender> offenders = new ArrayList<>();
        for (NodeData node : histogram.nodes()) {
            for (SpecializationData specialization : node.specializations()) {
                long count = switch (event) {
                    case UNCACHED -> specialization.uncachedExecutions();
                    case RESPECIALIZATION -> specialization.respecializations().executions();
                    case SPECIALIZATION -> specialization.activations();
                    case UNREPORTED_OVERFLOW ->
                        specialization.unreportedOverflows().executions();
                };
                if (count > 0) {
                    offenders.add(new Offender(node, specialization, count));
                }
            }
        }
        return offenders;
    }

    @Override
    public String subject() {
        return "no DSL node";
    }

    @Override
    public String expectation() {
        return "to have " + event.participle;
    }

    @Override
    void find(Histogram histogram, List<String> findings, List<String> details) {
        List<Offender> offenders = offenders(histogram);
        offenders.sort(Comparator.comparingLong(Offender::count).reversed());
        Listing listing = new Listing();
        long total = 0;
        for (Offender offender : offenders) {
            total += offender.count();
            if (listing.admit()) {
                listing.row(
                        offender.node().id().simpleName() + "."
                                + offender.specialization().name(),
                        counted(offender.count()),
                        site(offender.specialization()));
            }
        }
        findings.add("the recording has " + counted(total));
        details.add(listing.toString());
        if (event == Event.UNREPORTED_OVERFLOW) {
            details.add(
                    "  Mark the node class @ReportPolymorphism, or its generic case @ReportPolymorphism.Megamorphic.");
        }
    }

    private String counted(long count) {
        return Numbers.count(count, event.noun);
    }

    private String site(SpecializationData specialization) {
        Stats counted = event == Event.UNREPORTED_OVERFLOW
                ? specialization.unreportedOverflows()
                : specialization.respecializations();
        Location busiest = counted.maxNode();
        if (event == Event.UNCACHED || busiest.source().isEmpty()) {
            return "";
        }
        return "most at " + busiest + (busiest.root().isEmpty() ? "" : " in " + busiest.root());
    }
}
