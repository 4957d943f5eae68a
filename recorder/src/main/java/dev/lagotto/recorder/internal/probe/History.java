package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.NodeEvent;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What happened to a node, and its state as last seen. Nodes with equal histories share one, so change only a
 * {@link #copy}, and hand it to {@link Instance#remember}.
 */
final class History {
    static final History NONE = new History();

    /** This many of the first events are kept, and as many of the last. */
    private static final int KEPT = 16;

    private List<Step> steps = new ArrayList<>(2);
    private long omitted;

    /** The number of instances of each active specialization. */
    Map<Integer, Integer> active = new TreeMap<>();

    /** The specializations that were replaced after they had been active. */
    final BitSet replaced = new BitSet(0);

    /** The specializations that had run before they were rewritten. A replacer that follows them replaces them too. */
    final BitSet rewrittenAfterRunning = new BitSet(0);

    /** The caches that were found full on the way to the next specialization. */
    final BitSet full = new BitSet(0);

    boolean specialized;
    boolean megamorphic;

    History copy() {
        History copy = new History();
        copy.steps = new ArrayList<>(steps);
        copy.omitted = omitted;
        copy.active = new TreeMap<>(active);
        copy.replaced.or(replaced);
        copy.rewrittenAfterRunning.or(rewrittenAfterRunning);
        copy.full.or(full);
        copy.specialized = specialized;
        copy.megamorphic = megamorphic;
        return copy;
    }

    void add(NodeEvent.Kind kind, Specialization specialization, Key cause, String detail) {
        if (steps.size() == 2 * KEPT) {
            steps.remove(KEPT);
            omitted++;
        }
        steps.add(new Step(kind, specialization, cause.row, detail));
    }

    /** Whether the last that happened to a specialization is its activation. */
    boolean justActivated(Specialization specialization) {
        NodeEvent.Kind last = null;
        for (Step step : steps) {
            last = step.specialization == specialization ? step.kind : last;
        }
        return last == NodeEvent.Kind.ACTIVATED;
    }

    List<NodeEvent> events() {
        List<NodeEvent> all = new ArrayList<>();
        for (Step step : steps) {
            all.add(new NodeEvent(step.kind, step.specialization.name(), step.cause.arguments, step.detail));
        }
        if (omitted > 0) {
            Arguments none = new Arguments(List.of(), false);
            all.add(KEPT, new NodeEvent(NodeEvent.Kind.OMITTED, "", none, Long.toString(omitted)));
        }
        return all;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof History that
                && steps.equals(that.steps)
                && omitted == that.omitted
                && active.equals(that.active)
                && replaced.equals(that.replaced)
                && rewrittenAfterRunning.equals(that.rewrittenAfterRunning)
                && full.equals(that.full)
                && specialized == that.specialized
                && megamorphic == that.megamorphic;
    }

    @Override
    public int hashCode() {
        return 31 * steps.hashCode() + active.hashCode();
    }

    // A record's own equals and hashCode are linked at first use, which a short run would feel.
    private record Step(NodeEvent.Kind kind, Specialization specialization, Call.Row cause, String detail) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Step that
                    && kind == that.kind
                    && specialization == that.specialization
                    && cause == that.cause
                    && detail.equals(that.detail);
        }

        @Override
        public int hashCode() {
            return 31 * cause.hashCode() + kind.hashCode();
        }
    }
}
