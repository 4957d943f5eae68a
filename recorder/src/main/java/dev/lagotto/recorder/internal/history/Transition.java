package dev.lagotto.recorder.internal.history;

import dev.lagotto.recorder.data.NodeEvent.Kind;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.recorder.internal.history.History.Mark;
import dev.lagotto.recorder.internal.history.States.State;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.Sink;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One pass of a node through its slow path: what the state before and after it tells. Needs {@link Scopes#LOCK}. */
final class Transition {
    private static final int MOST_OVERFLOWS = 8;

    /** The caches that overflowed and did not report polymorphism. Filled by {@link #apply}. */
    final List<CountedSpecialization> unreported = new ArrayList<>(0);

    private final History before;
    private final Key cause;
    private final CountedSpecialization taker;
    private final @Nullable State state;

    /** Without a state, all that is known is that the specialization is now active. */
    Transition(History before, Key cause, @Nullable State state) {
        this.before = before;
        this.cause = cause;
        this.taker = cause.specialization();
        this.state = state;
    }

    static boolean mayOverflow(History history, CountedType type) {
        for (CountedSpecialization cache : type.specializations) {
            if (history.has(Mark.TESTED, cache.index)) {
                return true;
            }
        }
        return !history.full.isEmpty();
    }

    static Map<Integer, Integer> withoutMuted(Map<Integer, Integer> active, History history) {
        Map<Integer, Integer> seen = new TreeMap<>();
        for (var each : active.entrySet()) {
            if (!history.has(Mark.MUTED, each.getKey())) {
                seen.put(each.getKey(), each.getValue());
            }
        }
        return seen;
    }

    /**
     * False if the node was ready for the call. A frame that read the state before a recursive call, or before another
     * thread changed it, takes the slow path all the same.
     */
    boolean changesState() {
        Integer had = before.active.get(taker.index);
        if (had == null || state == null) {
            return had == null;
        }
        return !had.equals(state.active.get(taker.index))
                || (before.casts >= 0 && before.casts != state.casts)
                || (state.slow.get(taker.index) && before.has(Mark.TALLIED, taker.index));
    }

    /** The history afterwards. The events also go to the tallies of the sinks. */
    History apply(List<Sink> sinks, Lane lane) {
        History history = before.copy();
        history.set(Mark.MUTED, taker.index, false);
        for (CountedSpecialization cache : taker.type.specializations) {
            boolean missedSharedValue = cache != taker && before.has(Mark.TESTED, cache.index);
            if (missedSharedValue || before.full.containsKey(cache.index)) {
                overflow(history, cache, before.full.getOrDefault(cache.index, 1), sinks);
            }
        }
        Events.forgetTheWay(history, taker.type);

        Map<Integer, Integer> active = withoutMuted(state == null ? before.active : state.active, history);
        active.putIfAbsent(taker.index, 1);
        int had = before.active.getOrDefault(taker.index, 0);
        int has = active.getOrDefault(taker.index, 1);
        Kind kind = had == 0 ? Kind.ACTIVATED : has > had ? Kind.ENTRY_ADDED : Kind.RESPECIALIZED;
        history.add(kind, taker, cause, kind == Kind.ENTRY_ADDED ? Integer.toString(has) : "");
        history.set(Mark.LAPSED, taker.index, false);
        for (Sink sink : sinks) {
            sink.tally().activated(taker, lane);
        }

        for (int index : taker.declared.replaces()) {
            if (before.active.containsKey(index) || before.has(Mark.LAPSED, index)) {
                CountedSpecialization replaced = taker.type.specializations.get(index);
                history.add(Kind.REPLACED, replaced, cause, taker.name());
                history.set(Mark.LAPSED, index, false);
                history.set(Mark.REPLACED, index, true);
                active.remove(index);
                for (Sink sink : sinks) {
                    sink.tally().replaced(replaced, taker, lane);
                }
            }
        }
        history.active = active;
        history.casts = state == null ? -1 : state.casts;
        history.specialized = true;
        return history;
    }

    private void overflow(History history, CountedSpecialization cache, int limit, List<Sink> sinks) {
        history.add(Kind.CACHE_FULL, cache, cause, Integer.toString(limit));
        history.set(Mark.OVERFLOWED, cache.index, true);
        if (history.overflows.size() < MOST_OVERFLOWS) {
            history.overflows = new LinkedHashSet<>(history.overflows);
            history.overflows.add(new Overflow(cache.name(), limit, cause.arguments));
        }
        for (Sink sink : before.has(Mark.TALLIED, cache.index) ? List.<Sink>of() : sinks) {
            sink.tally().overflowed(cache);
        }
        if (state != null && state.silentCaches.get(cache.index)) {
            unreported.add(cache);
        }
    }
}
