package dev.lagotto.recorder.internal.history;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.scope.Instance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What happened to a node, and its state as last seen. Nodes with equal histories share one, so change only a
 * {@link #copy}, and hand it to {@link #giveTo}.
 */
@SuppressWarnings("EnumOrdinal") // Marks are bits in memory, and are never stored.
public final class History {
    public static final History NONE = new History();

    /** This many of the first events are kept, and as many of the last. */
    private static final int KEPT = 16;

    /** What may be true of each specialization. */
    enum Mark {
        /** It was replaced after it had been active. */
        REPLACED,
        /** It had run before it was rewritten or lost its entries. A replacer that follows it replaces it too. */
        LAPSED,
        /** Its cache has overflowed. */
        OVERFLOWED,
        /** The overflow on the way to the next specialization is in the tallies already. */
        TALLIED,
        /** It tested its shared value on the way to the next specialization. */
        TESTED,
        /** It is the generic case of a megamorphic node. */
        SLOW,
        /** Only the checks of a library's assertions have specialized to it. */
        MUTED
    }

    private static final int MARKS = Mark.values().length;

    private List<NodeEvent> events = new ArrayList<>(2);
    private long omitted;
    private final BitSet marks = new BitSet(0);

    /** The number of instances of each active specialization. */
    Map<Integer, Integer> active = Map.of();
    /** How many source types its implicit casts had seen, or -1 if that is not known. */
    int casts = -1;
    /** The limit of each cache that was found full on the way to the next specialization. */
    Map<Integer, Integer> full = Map.of();
    /** Whether the node has ever specialized. */
    boolean specialized;

    Set<Overflow> overflows = Set.of();
    SiteData.@Nullable Kind siteKind;

    History copy() {
        History copy = new History();
        copy.events = new ArrayList<>(events);
        copy.omitted = omitted;
        copy.marks.or(marks);
        copy.active = active;
        copy.casts = casts;
        copy.full = full;
        copy.specialized = specialized;
        copy.overflows = overflows;
        copy.siteKind = siteKind;
        return copy;
    }

    void giveTo(Instance instance, CountedType type) {
        instance.history = type.share(this);
    }

    boolean has(Mark mark, int specialization) {
        return marks.get(specialization * MARKS + mark.ordinal());
    }

    void set(Mark mark, int specialization, boolean value) {
        marks.set(specialization * MARKS + mark.ordinal(), value);
    }

    void add(NodeEvent.Kind kind, CountedSpecialization specialization, Key cause, String detail) {
        if (events.size() == 2 * KEPT) {
            events.remove(KEPT);
            omitted++;
        }
        events.add(new NodeEvent(kind, specialization.name(), cause.arguments, detail));
    }

    /** Whether the last that happened to a specialization is its activation. */
    boolean justActivated(CountedSpecialization specialization) {
        NodeEvent.Kind last = null;
        for (NodeEvent event : events) {
            last = event.specialization().equals(specialization.name()) ? event.kind() : last;
        }
        return last == NodeEvent.Kind.ACTIVATED;
    }

    /** How many of the events that are kept made the node specialize. */
    int specializations() {
        int count = 0;
        for (NodeEvent event : events) {
            NodeEvent.Kind kind = event.kind();
            count += kind == NodeEvent.Kind.ACTIVATED
                            || kind == NodeEvent.Kind.ENTRY_ADDED
                            || kind == NodeEvent.Kind.RESPECIALIZED
                    ? 1
                    : 0;
        }
        return count;
    }

    public boolean isSlow(CountedSpecialization specialization) {
        return has(Mark.SLOW, specialization.index);
    }

    public boolean wasReplaced(int specialization) {
        return has(Mark.REPLACED, specialization);
    }

    /** The worst that the node was seen to be, or null if that makes no site. */
    public SiteData.@Nullable Kind siteKind() {
        return siteKind;
    }

    public Set<Overflow> overflows() {
        return overflows;
    }

    public List<NodeEvent> events() {
        List<NodeEvent> all = new ArrayList<>(events);
        if (omitted > 0) {
            Arguments none = new Arguments(List.of(), false);
            all.add(KEPT, new NodeEvent(NodeEvent.Kind.OMITTED, "", none, Long.toString(omitted)));
        }
        return all;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof History that
                && omitted == that.omitted
                && casts == that.casts
                && specialized == that.specialized
                && siteKind == that.siteKind
                && marks.equals(that.marks)
                && events.equals(that.events)
                && active.equals(that.active)
                && full.equals(that.full)
                && overflows.equals(that.overflows);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * events.hashCode() + active.hashCode()) + (int) omitted;
    }
}
