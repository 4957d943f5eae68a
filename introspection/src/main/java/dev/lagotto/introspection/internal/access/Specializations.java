package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The specializations of one loaded class, by index and by the names that users write. */
public final class Specializations {
    private final String nodeName;
    private final Specialization[] all;
    private final List<Specialization> listed;
    private final Map<String, Specialization> byName = new HashMap<>();

    /** The listed ones again, by the low bits of the hash of their names. Of two that collide, one is missing. */
    private final Specialization[] quick;

    private final boolean stateless;

    /** Takes those that can run apart, since a subclass's export may override an inherited message. */
    Specializations(String nodeName, List<Specialization> all, List<Specialization> effective) {
        this.nodeName = nodeName;
        this.all = all.toArray(new Specialization[0]);
        List<Specialization> unfolded = new ArrayList<>();
        List<Specialization> withState = new ArrayList<>();
        for (Specialization specialization : effective) {
            if (specialization.foldedInto < 0) {
                unfolded.add(specialization);
                if (!specialization.stateless) {
                    withState.add(specialization);
                }
            }
        }
        stateless = withState.isEmpty();
        // Beside messages that keep state, a plain exported method would look active whether it ran or not.
        listed = List.copyOf(stateless ? unfolded : withState);
        quick = new Specialization[8 * Integer.highestOneBit(listed.size() + 1)];
        for (Specialization specialization : listed) {
            byName.put(specialization.name(), specialization);
            quick[specialization.name().hashCode() & (quick.length - 1)] = specialization;
            for (int replacer : specialization.replacers) {
                this.all[replacer].replaces.add(specialization.name());
                this.all[replacer].generic |= specialization.inlineCache;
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
    @SuppressWarnings("ReferenceEquality") // Names are interned, like literals. This is small enough to inline.
    public Specialization named(String name) {
        Specialization hit = name == null ? null : quick[name.hashCode() & (quick.length - 1)];
        return hit != null && hit.name() == name ? hit : search(name);
    }

    private Specialization search(String name) {
        Specialization exact = byName.get(name);
        return exact != null ? exact : listedOnly(declared(name));
    }

    /** As {@link #named}, but it may be an exported method that keeps no state of its own. */
    public Specialization declared(String name) {
        if (name == null) {
            throw new MisuseException(
                    "the name of a specialization of " + nodeName + " is null; " + Names.suggestion("", names(listed)));
        }
        Specialization exact = byName.get(name);
        List<Specialization> matches = exact != null ? List.of(exact) : matches(name.replace(" ", ""));
        if (matches.isEmpty()) {
            throw new MisuseException("no " + name + " in " + nodeName + "; " + Names.suggestion(name, names(listed)));
        }
        if (matches.size() > 1) {
            throw new MisuseException(
                    name + " is ambiguous in " + nodeName + "; write " + String.join(" or ", names(matches)));
        }
        Specialization match = matches.get(0);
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

    /** A name may leave out its message class and its parameter types, or give types that it does not need. */
    private List<Specialization> matches(String wanted) {
        List<Specialization> matches = new ArrayList<>();
        for (Specialization candidate : all) {
            String name = candidate.name().replace(" ", "");
            String method = candidate.declared.method();
            String qualified = name.substring(0, name.contains("(") ? name.indexOf('(') : name.length());
            String types = candidate.declared.simpleParameterTypes().replace(" ", "");
            if (List.of(name, qualified, method, qualified + types, method + types)
                            .contains(wanted)
                    && !names(matches).contains(candidate.name())) {
                matches.add(candidate);
            }
        }
        return matches;
    }

    private static List<String> names(List<Specialization> specializations) {
        List<String> names = new ArrayList<>();
        for (Specialization specialization : specializations) {
            names.add(specialization.name());
        }
        return names;
    }
}
