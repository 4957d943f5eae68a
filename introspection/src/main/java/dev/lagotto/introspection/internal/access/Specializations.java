package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The specializations of one loaded class, by index and by the names that users write. */
public final class Specializations {
    private final String nodeName;
    private final Specialization[] all;
    private final List<Specialization> listed;
    private final Map<String, Specialization> byName = new HashMap<>();

    private final boolean stateless;

    /** Takes those that can run apart, since a subclass's export may override an inherited message. */
    Specializations(String nodeName, List<Specialization> all, List<Specialization> effective) {
        this.nodeName = nodeName;
        this.all = all.toArray(new Specialization[0]);
        List<Specialization> unfolded = new ArrayList<>();
        List<Specialization> withState = new ArrayList<>();
        boolean anyState = false;
        for (Specialization specialization : effective) {
            if (specialization.foldedInto < 0) {
                unfolded.add(specialization);
                if (!specialization.stateless) {
                    withState.add(specialization);
                    anyState |= !specialization.isDropped();
                }
            }
        }
        stateless = !anyState;
        // Beside messages that keep state, a plain exported method would look active whether it ran or not.
        listed = List.copyOf(stateless ? unfolded : withState);
        for (Specialization specialization : listed) {
            byName.put(specialization.name(), specialization);
            for (int replacer : specialization.replacers) {
                this.all[replacer].replaces.add(specialization.name());
            }
        }
    }

    public Specialization get(int index) {
        return all[index];
    }

    /** Those that snapshots show, in DSL order. */
    public List<Specialization> listed() {
        return listed;
    }

    public boolean isStateless() {
        return stateless;
    }

    /** The listed specialization that a name stands for. */
    public Specialization named(String name) {
        Specialization exact = byName.get(name);
        return exact != null ? exact : listedOnly(declared(name));
    }

    /** As {@link #named}, but it may be an exported method that keeps no state of its own. */
    public Specialization declared(String name) {
        Specialization exact = byName.get(name);
        if (exact != null) {
            return exact;
        }
        Map<SpecializationDeclaration, Specialization> candidates = new LinkedHashMap<>();
        for (Specialization candidate : all) {
            candidates.putIfAbsent(candidate.declared, candidate);
        }
        Specialization match = Objects.requireNonNull(
                candidates.get(SpecializationNames.resolve(name, candidates.keySet(), nodeName)));
        if (match.foldedInto >= 0) {
            String into = all[match.foldedInto].name();
            throw new MisuseException(match.name() + " in " + nodeName + " is a boxing overload, folded into " + into
                    + ", and has no state of its own; ask for " + into);
        }
        return match;
    }

    private Specialization listedOnly(Specialization specialization) {
        if (!listed.contains(specialization)) {
            throw new MisuseException(
                    specialization.name() + " in " + nodeName
                            + " keeps no state, so a snapshot cannot tell whether it ran; count its executions with a Recording");
        }
        return specialization;
    }
}
