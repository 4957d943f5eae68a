package dev.lagotto.recorder.internal.history;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.NodeEvent.Kind;
import dev.lagotto.recorder.internal.history.History.Mark;
import dev.lagotto.recorder.internal.history.States.State;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.scope.Claims;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.ProbedNode;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.Share;
import dev.lagotto.recorder.internal.scope.Sink;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Follows nodes as they specialize. Reading a node's state takes its layout, which is costly to decode. So a fresh
 * node's first activation, all that most nodes ever do, is taken on trust.
 */
public final class Events {
    private Events() {}

    /** A node that is not specializing makes a call that its thread has no cell for. */
    public static void running(ProbedNode subject, Key key, Lane lane) {
        Instance known = subject.instance();
        CountedSpecialization specialization = subject.specialization();
        boolean wasMuted = known != null && known.history.has(Mark.MUTED, specialization.index);
        State state = wasMuted || (known == null ? subject.mayHaveUnseenState() : !Scopes.sawEverything())
                ? States.read(subject, false)
                : null;
        if (state == null || !state.isSet()) {
            return;
        }
        Instance instance;
        synchronized (Scopes.LOCK) {
            instance = Claims.instance(subject);
            History history = instance.history.copy();
            if (wasMuted) {
                history.set(Mark.MUTED, specialization.index, false);
                history.add(Kind.ACTIVATED, specialization, key, "");
                for (Sink sink : lane.sinks) {
                    sink.tally().activated(specialization, lane);
                }
            }
            see(history, state);
            history.giveTo(instance, specialization.type);
        }
        Sites.note(subject, instance, state);
    }

    static void specializing(ProbedNode subject) {
        Instance known = subject.instance();
        State state = known != null || subject.mayHaveUnseenState() ? States.read(subject, false) : null;
        if (state != null && (state.isSet() || known != null)) {
            synchronized (Scopes.LOCK) {
                Instance instance = Claims.instance(subject);
                History history = instance.history.copy();
                see(history, state);
                forgetTheWay(history, subject.specialization().type);
                history.giveTo(instance, subject.specialization().type);
            }
        }
    }

    static void onlyEntryMissed(ProbedNode subject, Lane lane) {
        Instance known = subject.instance();
        if (known != null && known.history.active.containsKey(subject.specialization().index)) {
            cacheFull(subject, lane, 1);
        }
    }

    static void testsSharedValue(ProbedNode subject) {
        CountedSpecialization cache = subject.specialization();
        synchronized (Scopes.LOCK) {
            Instance known = subject.instance();
            for (int active : known == null ? Set.<Integer>of() : known.history.active.keySet()) {
                if (known != null && cache.sharesWith(cache.type.specializations.get(active))) {
                    History history = known.history.copy();
                    history.set(Mark.TESTED, cache.index, true);
                    history.giveTo(known, cache.type);
                }
            }
        }
    }

    /** A first overflow counts at once, since no specialization may follow. A later one may be a stale frame's. */
    static void cacheFull(ProbedNode subject, Lane lane, int entries) {
        CountedSpecialization cache = subject.specialization();
        synchronized (Scopes.LOCK) {
            Instance instance = Claims.instance(subject);
            History history = instance.history.copy();
            // The last part of an unrolled cache knows only its own length.
            history.full =
                    with(history.full, cache.index, Math.max(entries, history.active.getOrDefault(cache.index, 0)));
            if (!history.has(Mark.OVERFLOWED, cache.index)) {
                history.set(Mark.OVERFLOWED, cache.index, true);
                history.set(Mark.TALLIED, cache.index, true);
                for (Sink sink : lane.sinks) {
                    sink.tally().overflowed(cache);
                }
            }
            history.giveTo(instance, cache.type);
        }
    }

    /** The program may yet make the same call, and then finds it ready. */
    static void specializedMuted(ProbedNode subject) {
        synchronized (Scopes.LOCK) {
            Instance instance = Claims.instance(subject);
            if (!instance.history.active.containsKey(subject.specialization().index)) {
                History history = instance.history.copy();
                history.set(Mark.MUTED, subject.specialization().index, true);
                history.giveTo(instance, subject.specialization().type);
            }
        }
    }

    /** Gives the cell for the call that follows. */
    static Cell specialized(ProbedNode subject, Key key, Lane lane) {
        CountedSpecialization specialization = subject.specialization();
        Instance known;
        synchronized (Scopes.LOCK) {
            known = subject.instance();
            if (known == null && !specialization.isGeneric) {
                if (key.first == null) {
                    key.first = new Transition(History.NONE, key, null).apply(List.of(), lane);
                }
                for (Sink sink : lane.sinks) {
                    sink.tally().activated(specialization, lane);
                }
                return Claims.cell(subject, key, lane, key.first);
            }
        }
        State state = States.read(subject, known != null && Transition.mayOverflow(known.history, specialization.type));
        Instance instance;
        boolean again;
        synchronized (Scopes.LOCK) {
            instance = Claims.instance(subject);
            Transition transition = new Transition(instance.history, key, state);
            if (!transition.changesState()) {
                return Claims.cell(subject, key, lane, null);
            }
            again = instance.history.specialized;
            transition.apply(lane.sinks, lane).giveTo(instance, specialization.type);
            for (CountedSpecialization cache : transition.unreported) {
                instance.add(lane.sinks, cache.keyLike(key), Share.Kind.UNREPORTED_OVERFLOWS, 1);
            }
        }
        if (state != null) {
            Sites.note(subject, instance, state);
        }
        synchronized (Scopes.LOCK) {
            Cell cell = Claims.cell(subject, key, lane, null);
            if (again && cell.respecialized) {
                instance.add(lane.sinks, key, Share.Kind.RESPECIALIZATIONS, 1);
            }
            cell.respecialized |= again;
            return cell;
        }
    }

    static void rewrote(Cell cell, Lane lane, Class<?> exception, boolean warm) {
        CountedSpecialization specialization = cell.key.specialization();
        synchronized (Scopes.LOCK) {
            lane.takeBack(cell);
            cell.instance.add(lane.sinks, cell.key, Share.Kind.REWRITES, 1);
            History history = cell.instance.history.copy();
            if (warm || !history.justActivated(specialization)) {
                history.set(Mark.LAPSED, specialization.index, true);
            }
            history.add(Kind.REWRITTEN, specialization, cell.key, Names.simple(exception.getName()));
            history.active = with(history.active, specialization.index, -1);
            history.giveTo(cell.instance, specialization.type);
        }
    }

    /** Takes over what the node has become without an event. */
    private static void see(History history, State state) {
        for (int was : history.active.keySet()) {
            if (!state.active.containsKey(was)) {
                history.set(Mark.LAPSED, was, true);
            }
        }
        history.active = Transition.withoutMuted(state.active, history);
        history.casts = state.casts;
        history.specialized |= !history.active.isEmpty() || (state.isSet() && state.active.isEmpty());
    }

    /** Forgets what the last slow path met on its way. */
    static void forgetTheWay(History history, CountedType type) {
        history.full = Map.of();
        for (CountedSpecialization specialization : type.specializations) {
            history.set(Mark.TESTED, specialization.index, false);
            history.set(Mark.TALLIED, specialization.index, false);
        }
    }

    /** A copy with another value for a key, or without the key if the value is negative. */
    static Map<Integer, Integer> with(Map<Integer, Integer> map, int key, int value) {
        Map<Integer, Integer> copy = new TreeMap<>(map);
        if (value < 0) {
            copy.remove(key);
        } else {
            copy.put(key, value);
        }
        return copy;
    }
}
