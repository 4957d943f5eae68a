package dev.lagotto.verifier.internal.explore;

import com.oracle.truffle.api.library.Library;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of the node's own specializations the search reached, and which inline caches it met, in helpers too. */
public final class Reach {
    /** In the order in which they got their first entry. */
    private final List<MetCache> caches = new ArrayList<>();

    private final Map<Name, Boolean> ownIsCache = new LinkedHashMap<>();
    private final Set<Name> reached = new HashSet<>();
    private boolean activated;
    private boolean hasState;
    private boolean isGenerated;

    /** Two node classes may have one simple name. */
    record Name(Class<?> nodeClass, String specialization) {
        @Override
        public boolean equals(@Nullable Object other) {
            // Written out, since linking a record's own methods takes a new JVM tens of milliseconds.
            return other instanceof Name name
                    && nodeClass == name.nodeClass
                    && specialization.equals(name.specialization);
        }

        @Override
        public int hashCode() {
            return specialization.hashCode();
        }

        @Override
        public String toString() {
            return nodeClass.getSimpleName() + "." + specialization;
        }
    }

    void observe(NodeTree tree, int[] path) {
        isGenerated |= tree.isGenerated();
        for (NodeSnapshot own : tree.own()) {
            hasState |= !own.isStateless();
            for (SpecializationState specialization : own.specializations()) {
                if (isOfUsedMessage(own, specialization) && !specialization.isDropped()) {
                    ownIsCache.put(new Name(own.nodeClass(), specialization.name()), specialization.isInlineCache());
                }
            }
        }
        for (NodeSnapshot snapshot : tree.nodes()) {
            // An entry may have died in the very call that made it.
            for (int word : snapshot.stateBits()) {
                activated |= word != 0;
            }
            for (SpecializationState specialization : snapshot.specializations()) {
                if (specialization.isActive() || specialization.isRewritten()) {
                    Name name = new Name(snapshot.nodeClass(), specialization.name());
                    activated |= !snapshot.isStateless();
                    if (reached.add(name) && specialization.isInlineCache() && NodeTree.isUsers(snapshot)) {
                        caches.add(new MetCache(name, Step.allButLast(path), snapshot));
                    }
                }
            }
        }
    }

    /** A library has the specializations of all its messages, but the lambda sends only some. */
    private static boolean isOfUsedMessage(NodeSnapshot node, SpecializationState specialization) {
        if (!(node.node() instanceof Library)) {
            return true;
        }
        String message = specialization.name().split("[.(]", -1)[0] + ".";
        return specialization.isActive() || node.active().stream().anyMatch(name -> name.startsWith(message));
    }

    public List<MetCache> caches() {
        return caches;
    }

    public boolean knowsNoSpecialization() {
        return ownIsCache.isEmpty();
    }

    /** A hand-written node need not use its DSL children, if the calls at least change something else. */
    boolean neverRan(int states) {
        return hasState && !ownIsCache.isEmpty() && !activated && (isGenerated || states == 1);
    }

    public List<String> unreached() {
        List<String> unreached = new ArrayList<>();
        for (Name name : ownIsCache.keySet()) {
            if (!reached.contains(name)) {
                unreached.add(name.toString());
            }
        }
        return List.copyOf(unreached);
    }

    /** The caches that only further values overflowed. */
    List<String> overflowedByFurtherValues() {
        List<String> names = new ArrayList<>();
        for (MetCache cache : caches) {
            if (cache.overflow() != null && cache.overflow().neededFurtherValues()) {
                names.add(cache.toString());
            }
        }
        return names;
    }

    /** The caches that the user's values did not overflow. */
    public List<String> notOverflowed() {
        List<String> names = new ArrayList<>();
        for (Map.Entry<Name, Boolean> own : ownIsCache.entrySet()) {
            if (own.getValue() && !reached.contains(own.getKey())) {
                names.add(own.getKey().toString());
            }
        }
        for (MetCache cache : caches) {
            if (cache.overflow() == null || cache.overflow().neededFurtherValues()) {
                names.add(cache.toString());
            }
        }
        return List.copyOf(names);
    }
}
