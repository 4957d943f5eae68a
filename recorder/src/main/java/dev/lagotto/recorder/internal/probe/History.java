package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.NodeEvent;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What happened to a node, and its state as last seen. Nodes share one, so change only a {@link #copy}. */
final class History {
    static final History NONE = new History();

    /** This many of the first events are kept, and as many of the last. */
    private static final int KEPT = 16;

    private List<NodeEvent> events = new ArrayList<>(2);
    private long omitted;

    /** The number of instances of each active specialization. */
    Map<Integer, Integer> active = new TreeMap<>();

    /** The specializations that were replaced while they were active. */
    BitSet replaced = new BitSet(0);

    /** The specializations that had run before they were rewritten. A replacer that follows them replaces them too. */
    BitSet rewrittenAfterRunning = new BitSet(0);

    /** The caches that were found full on the way to the next specialization. */
    BitSet full = new BitSet(0);

    boolean specialized;
    boolean megamorphic;

    /** The node's guest source, once it has gone polymorphic or megamorphic. */
    @Nullable
    String siteText;

    History copy() {
        History copy = new History();
        copy.events = new ArrayList<>(events);
        copy.omitted = omitted;
        copy.active = new TreeMap<>(active);
        copy.replaced.or(replaced);
        copy.rewrittenAfterRunning.or(rewrittenAfterRunning);
        copy.full.or(full);
        copy.specialized = specialized;
        copy.megamorphic = megamorphic;
        copy.siteText = siteText;
        return copy;
    }

    History atSite(String text, boolean nowMegamorphic) {
        if (text.equals(siteText) && (megamorphic || !nowMegamorphic)) {
            return this;
        }
        History copy = copy();
        copy.siteText = text;
        copy.megamorphic |= nowMegamorphic;
        return copy;
    }

    void add(NodeEvent.Kind kind, Specialization specialization, Key cause, String detail) {
        if (events.size() == 2 * KEPT) {
            events.remove(KEPT);
            omitted++;
        }
        events.add(new NodeEvent(kind, specialization.name(), cause.row.arguments, detail));
    }

    /** Whether the last that happened to a specialization is its activation. */
    boolean justActivated(Specialization specialization) {
        NodeEvent.Kind last = null;
        for (NodeEvent event : events) {
            last = event.specialization().equals(specialization.name()) ? event.kind() : last;
        }
        return last == NodeEvent.Kind.ACTIVATED;
    }

    List<NodeEvent> events() {
        List<NodeEvent> all = new ArrayList<>(events);
        if (omitted > 0) {
            Arguments none = new Arguments(List.of(), false);
            all.add(KEPT, new NodeEvent(NodeEvent.Kind.OMITTED, "", none, Long.toString(omitted)));
        }
        return all;
    }
}
