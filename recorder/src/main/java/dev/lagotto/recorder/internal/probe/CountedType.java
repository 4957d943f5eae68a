package dev.lagotto.recorder.internal.probe;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.internal.io.NodeIds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One version of a node class, whichever loaders and generated classes run it. It holds names, never a class. */
public final class CountedType {
    private static final Map<String, CountedType> KNOWN = new HashMap<>();

    private static final int MOST_HISTORIES = 512;

    private final Map<History, History> histories = new HashMap<>();
    final NodeId id;
    final List<Specialization> specializations = new ArrayList<>();

    /** Set when its state could not be read, so that this is not tried for each node. */
    volatile boolean unreadable;

    volatile boolean decoded;

    private CountedType(NodeId id, NodeDeclaration declaration) {
        this.id = id;
        for (SpecializationDeclaration declared : declaration.specializations()) {
            specializations.add(new Specialization(this, declared, declaration));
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

    /** The tag that instrumented code passes to {@link Probe} when it calls a specialization in the given way. */
    public long tag(int specialization, Caller caller) {
        return specializations.get(specialization).tag(caller);
    }

    /** Notes that the generated code limits the cache of a specialization. */
    public void hasLimit(int specialization) {
        specializations.get(specialization).hasLimit = true;
    }

    /** An equal history that another node has, or else this one. Needs {@link Scopes#LOCK}. */
    History share(History history) {
        if (histories.size() >= MOST_HISTORIES) {
            histories.clear();
        }
        History known = histories.putIfAbsent(history, history);
        return known == null ? history : known;
    }

    /** Whether a node's events tell its whole state. That spares the class the decoding of its layout. */
    boolean eventsTellAll() {
        for (Specialization specialization : specializations) {
            if (!specialization.isPlain()) {
                return false;
            }
        }
        return true;
    }

    int size() {
        return specializations.size();
    }
}
