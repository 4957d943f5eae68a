package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.NodeEvent.Kind;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows nodes as they specialize. Reading a node's state takes its layout, which is costly to decode. So a fresh
 * node's first activation, all that most nodes ever do, is taken on trust.
 */
final class Events {
    private Events() {}

    static void specializing(Node host, @Nullable Node inlined, long tag) {
        Lane lane = Scopes.anyOpen ? ThreadState.current().lane() : null;
        if (lane == null) {
            return;
        }
        Subject subject = new Subject(host, inlined, tag);
        Instance known = subject.instance();
        // A node that ran before its first event has state from elsewhere, as in a copied cache entry.
        boolean inDoubt =
                known != null && (!known.history.specialized || !known.type().eventsTellAll());
        States.State state = inDoubt || subject.mayHaveUnseenState() ? States.read(subject) : null;
        if (state != null && (state.isSet() || known != null)) {
            synchronized (Scopes.LOCK) {
                Instance instance = Cells.instance(subject, lane);
                History history = instance.history.copy();
                history.active = state.active();
                history.specialized |= state.isSet();
                instance.remember(history);
            }
        }
    }

    static void cacheFull(Node host, @Nullable Node inlined, long tag, boolean onlyIfActive) {
        Lane lane = Scopes.anyOpen ? ThreadState.current().lane() : null;
        if (lane == null) {
            return;
        }
        Subject subject = new Subject(host, inlined, tag);
        Specialization cache = subject.call.specialization;
        synchronized (Scopes.LOCK) {
            Instance known = subject.instance();
            if (onlyIfActive && (known == null || !known.history.active.containsKey(cache.index))) {
                return;
            }
            Instance instance = Cells.instance(subject, lane);
            History history = instance.history.copy();
            history.full.set(cache.index);
            instance.remember(history);
            for (Sink sink : lane.sinks) {
                sink.tally().overflowed(cache);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // NONE marks a node that has no history yet.
    static void specialized(Cell cell, Node host, @Nullable Node inlined) {
        Instance instance = cell.instance();
        Specialization specialization = cell.key.call.specialization;
        synchronized (Scopes.LOCK) {
            for (Sink sink : cell.lane.sinks) {
                sink.tally().activated(specialization, cell.lane);
            }
            if (instance.history == History.NONE && !specialization.mayBeGeneric) {
                if (cell.key.first == null) {
                    cell.key.first = after(History.NONE, cell, null);
                }
                instance.history = cell.key.first;
                return;
            }
        }
        Subject subject = new Subject(host, inlined, cell.key.tag);
        States.State state =
                specialization.type.eventsTellAll() && !subject.mayHaveUnseenState() ? null : States.read(subject);
        synchronized (Scopes.LOCK) {
            History before = instance.history;
            if (before.specialized && !cell.tryNoteRespecialization()) {
                instance.add(Cell.Kind.RESPECIALIZATION, cell.key, cell.lane, 1);
            }
            instance.remember(after(before, cell, state));
            state = state != null ? state : States.infer(before, instance.history, specialization);
        }
        Sites.note(subject, instance, state);
    }

    static void rewrote(Cell cell, Class<?> exception, boolean warm) {
        synchronized (Scopes.LOCK) {
            Instance instance = cell.instance();
            Specialization specialization = cell.key.call.specialization;
            instance.add(Cell.Kind.REWRITE, cell.key, cell.lane, 1);
            History history = instance.history.copy();
            if (warm || !history.justActivated(specialization)) {
                history.rewrittenAfterRunning.set(specialization.index);
            }
            history.add(Kind.REWRITTEN, specialization, cell.key, Names.simple(exception.getName()));
            history.active.remove(specialization.index);
            instance.remember(history);
        }
    }

    /** The history after a specialization. Replacements go to the tallies as well. */
    private static History after(History before, Cell cell, States.@Nullable State state) {
        Specialization specialization = cell.key.call.specialization;
        CountedType type = specialization.type;
        History history = before.copy();
        for (Specialization cache : type.specializations) {
            boolean passedOver = cache.isPassedOverFor(specialization) && before.active.containsKey(cache.index);
            if (passedOver || before.full.get(cache.index)) {
                history.add(Kind.CACHE_FULL, cache, cell.key, "");
            }
            for (Sink sink : passedOver ? cell.lane.sinks : List.<Sink>of()) {
                sink.tally().overflowed(cache);
            }
        }
        history.full.clear();
        Map<Integer, Integer> active = state != null ? state.active() : new TreeMap<>(before.active);
        int had = before.active.getOrDefault(specialization.index, 0);
        if (state == null || !active.containsKey(specialization.index)) {
            boolean grew = specialization.hasLimit && !before.full.get(specialization.index);
            active.put(specialization.index, grew ? had + 1 : 1);
        }
        int has = active.getOrDefault(specialization.index, 1);
        Kind kind = had == 0 ? Kind.ACTIVATED : has > had ? Kind.ENTRY_ADDED : Kind.RESPECIALIZED;
        history.add(kind, specialization, cell.key, kind == Kind.ENTRY_ADDED ? Integer.toString(has) : "");
        for (int index : specialization.declared.replaces()) {
            if (before.active.containsKey(index) || before.rewrittenAfterRunning.get(index)) {
                history.rewrittenAfterRunning.clear(index);
                Specialization replaced = type.specializations.get(index);
                history.add(Kind.REPLACED, replaced, cell.key, specialization.name());
                history.replaced.set(index);
                active.remove(index);
                for (Sink sink : cell.lane.sinks) {
                    sink.tally().replaced(replaced, specialization, cell.lane);
                }
            }
        }
        history.active = active;
        history.specialized = true;
        return history;
    }
}
