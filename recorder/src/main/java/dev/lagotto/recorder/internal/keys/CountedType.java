package dev.lagotto.recorder.internal.keys;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.internal.history.History;
import dev.lagotto.recorder.internal.io.NodeIds;
import dev.lagotto.recorder.internal.probe.Probe;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One version of a node class, whichever loaders and generated classes run it. It holds names, never a class. */
public final class CountedType {
    private static final Map<String, CountedType> KNOWN = new HashMap<>();
    private static final int MOST_HISTORIES = 512;

    public final NodeId id;
    public final List<CountedSpecialization> specializations = new ArrayList<>();
    /** Whether some of its nodes may have run before their class had probes. */
    public volatile boolean instrumentedLate;

    private final Map<History, History> histories = new HashMap<>();
    private final Map<Caller, Integer> firstCalls = new EnumMap<>(Caller.class);

    private CountedType(NodeId id, NodeDeclaration declaration) {
        this.id = id;
        for (SpecializationDeclaration declared : declaration.specializations()) {
            specializations.add(new CountedSpecialization(this, declared));
        }
    }

    /** The one instance for a declaration. */
    public static CountedType of(NodeDeclaration declaration) {
        NodeId id = NodeIds.of(declaration);
        String key = id.className() + ' ' + id.library() + ' ' + id.fingerprint();
        CountedType created = new CountedType(id, declaration);
        synchronized (KNOWN) {
            CountedType known = KNOWN.putIfAbsent(key, created);
            return known == null ? created : known;
        }
    }

    /** The specializations of the instrumented classes that were generated from a class. */
    public static List<SpecializationDeclaration> declaredBy(String className) {
        synchronized (KNOWN) {
            return KNOWN.values().stream()
                    .filter(type -> type.id.className().equals(className))
                    .flatMap(type -> type.specializations.stream().map(each -> each.declared))
                    .toList();
        }
    }

    /** The number that instrumented code passes to {@link Probe} when it calls a specialization in the given way. */
    public synchronized int call(int specialization, Caller caller) {
        Integer first = firstCalls.get(caller);
        if (first == null) {
            first = Call.register(specializations, caller);
            firstCalls.put(caller, first);
        }
        return first + specialization;
    }

    /** An equal history that another node has, or else this one. Needs {@link Scopes#LOCK}. */
    public History share(History history) {
        if (histories.size() >= MOST_HISTORIES) {
            histories.clear();
        }
        History known = histories.putIfAbsent(history, history);
        return known == null ? history : known;
    }
}
