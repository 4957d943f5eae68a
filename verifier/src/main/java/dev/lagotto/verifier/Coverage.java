package dev.lagotto.verifier;

import com.oracle.truffle.api.library.Library;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of the node's own specializations the search reached, and which inline caches it met, in helpers too. */
final class Coverage {
    /** In the order in which they got their first entry. */
    final List<InlineCache> caches = new ArrayList<>();

    private final Map<String, Boolean> ownIsCache = new LinkedHashMap<>();
    private final Set<String> reached = new HashSet<>();

    static String nameOf(NodeSnapshot node, SpecializationState specialization) {
        return node.nodeClass().getSimpleName() + "." + specialization.name();
    }

    void observe(Picture tree, int[] path) {
        for (NodeSnapshot own : tree.outermost()) {
            for (SpecializationState specialization : own.specializations()) {
                if (isOfUsedMessage(own, specialization)) {
                    ownIsCache.put(nameOf(own, specialization), specialization.isInlineCache());
                }
            }
        }
        for (NodeSnapshot snapshot : tree.nodes()) {
            for (SpecializationState specialization : snapshot.specializations()) {
                if ((specialization.isActive() || specialization.isRewritten())
                        && reached.add(nameOf(snapshot, specialization))
                        && specialization.isInlineCache()
                        && Picture.isUsers(snapshot)) {
                    caches.add(new InlineCache(
                            snapshot, specialization, Arrays.copyOf(path, Math.max(0, path.length - 1))));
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

    boolean knowsNoSpecialization() {
        return ownIsCache.isEmpty();
    }

    boolean neverRan() {
        return !ownIsCache.isEmpty() && reached.isEmpty();
    }

    List<String> unreached() {
        List<String> unreached = new ArrayList<>(ownIsCache.keySet());
        unreached.removeAll(reached);
        return List.copyOf(unreached);
    }

    List<String> notOverflowed() {
        Set<String> names = new LinkedHashSet<>();
        for (Map.Entry<String, Boolean> own : ownIsCache.entrySet()) {
            if (own.getValue() && !reached.contains(own.getKey())) {
                names.add(own.getKey());
            }
        }
        for (InlineCache cache : caches) {
            if (!cache.overflowed) {
                names.add(cache.name);
            }
        }
        return List.copyOf(names);
    }
}
