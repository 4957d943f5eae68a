package dev.lagotto.introspection.random;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.lagotto.fixtures.Key;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.random.RandomSpecialization.Cache;
import dev.lagotto.introspection.random.RandomSpecialization.Marking;
import dev.lagotto.introspection.random.RandomSpecialization.Nested;
import dev.lagotto.introspection.random.Script.Attempt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The state that a random node must be in, worked out from its declaration and its witness alone. */
final class ExpectedState {
    private final RandomNode node;
    private final Map<String, RandomSpecialization> declared = new LinkedHashMap<>();
    private final Map<String, Map<Object, Entry>> entries = new HashMap<>();
    private final Map<Object, Set<Object>> nestedAnswers = new HashMap<>();
    private final Set<String> rewritten = new HashSet<>();

    private record Entry(Object token, Object value, Set<Object> nestedAnswers) {
        boolean isUncachedLibrary() {
            return token instanceof InteropLibrary library && library.getParent() == null;
        }
    }

    ExpectedState(RandomNode node) {
        this.node = node;
        node.specializations().forEach(specialization -> declared.put(specialization.name(), specialization));
        if (node.hasFallback()) {
            declared.put("doOther", RandomSpecialization.fallback());
        }
        declared.keySet().forEach(name -> entries.put(name, new LinkedHashMap<>()));
    }

    void apply(Attempt attempt) {
        String name = attempt.specialization();
        replacesOf(name).forEach(replaced -> entries.get(replaced).clear());
        Entry entry = new Entry(attempt.entry(), attempt.value(), new HashSet<>());
        // A new source type of an implicit cast initializes the caches of a specialization again.
        boolean isSingle =
                !declared.get(name).cache().isChain() && declared.get(name).cache() != Cache.LIBRARY;
        if (attempt.threw()
                || entry.isUncachedLibrary()
                || (isSingle && !entries.get(name).containsKey(entry.token()))) {
            entries.get(name).clear();
        }
        if (attempt.threw()) {
            rewritten.add(name);
            return;
        }
        entries.get(name)
                .computeIfAbsent(entry.token(), token -> entry)
                .nestedAnswers()
                .add(attempt.nested());
        nestedAnswers
                .computeIfAbsent(ownerOfNested(name), owner -> new HashSet<>())
                .add(attempt.nested());
    }

    void check(NodeSnapshot snapshot) {
        assertThat(snapshot.specializations())
                .extracting(SpecializationState::name)
                .containsExactlyElementsOf(declared.keySet());
        List<String> active =
                declared.keySet().stream().filter(name -> !live(name).isEmpty()).toList();
        assertThat(snapshot.active()).as("active").isEqualTo(active);
        for (String name : declared.keySet()) {
            SpecializationState state = snapshot.specialization(name);
            List<Entry> live = live(name);
            List<String> replacers = active.stream()
                    .filter(other -> replacesOf(other).contains(name))
                    .toList();
            assertThat(state.instances()).as("instances of %s", name).isEqualTo(live.size());
            assertThat(state.replacedBy()).as("replacers of %s", name).isEqualTo(replacers);
            assertThat(state.isRewritten()).as("%s is rewritten", name).isEqualTo(rewritten.contains(name));
            assertThat(state.isExcluded())
                    .as("%s is excluded", name)
                    .isEqualTo(rewritten.contains(name) || !replacers.isEmpty());
            assertThat(state.runsUncachedLibrary())
                    .as("%s runs uncached", name)
                    .isEqualTo(live.stream().anyMatch(Entry::isUncachedLibrary));
            assertThat(state.isInlineCache())
                    .as("%s is a cache", name)
                    .isEqualTo(declared.get(name).cache().isInlineCache());
            for (int index = 0; index < live.size(); index++) {
                checkEntry(snapshot, declared.get(name), index, live.get(index));
            }
        }
        assertThat(snapshot.morphism() == Morphism.MEGAMORPHIC)
                .as("megamorphic")
                .isEqualTo(active.stream().anyMatch(this::isGenericCase));
    }

    private void checkEntry(NodeSnapshot snapshot, RandomSpecialization specialization, int index, Entry entry) {
        String name = specialization.name();
        Map<String, Object> cached = snapshot.specialization(name).cached(index);
        if (specialization.cache().hasToken()) {
            assertThat(cached.get("token")).as("token %d of %s", index, name).isSameAs(entry.token());
        }
        if (specialization.cache().isChain()) {
            assertThat(cached.get("cachedValue"))
                    .as("value %d of %s", index, name)
                    .isEqualTo(entry.value());
        }
        if (specialization.nested() != Nested.NONE) {
            // An inlined node in the host's own fields keeps its state while its specialization is replaced.
            Set<Object> atMost = nestedAnswers.get(ownerOfNested(name));
            Set<Object> atLeast = specialization.nested().isShared() ? atMost : entry.nestedAnswers();
            boolean mayOutliveEntry = specialization.nested().isShared()
                    || (specialization.nested().isInlined()
                            && !specialization.cache().isChain());
            // To remove a dead entry, generated code copies the others, and leaves their inlined state behind.
            boolean mayBeReset = specialization.nested() == Nested.INLINED
                    && live(name).size() < entries.get(name).size();
            List<Object> active =
                    List.copyOf(snapshot.cachedNode(name, "kind", index).active());
            assertThat(active)
                    .as("node %d of %s", index, name)
                    .containsAll(mayBeReset ? Set.of() : atLeast)
                    .isSubsetOf(mayOutliveEntry ? atMost : atLeast);
        }
    }

    private boolean isGenericCase(String name) {
        return live(name).stream().anyMatch(Entry::isUncachedLibrary)
                || declared.get(name).marking() == Marking.MEGAMORPHIC
                || node.specializations().stream().anyMatch(cache -> isGenericCaseOf(cache, declared.get(name)));
    }

    boolean isGenericCaseOf(RandomSpecialization cache, RandomSpecialization later) {
        boolean takesAllMisses =
                node.specializations().indexOf(later) > node.specializations().indexOf(cache)
                        && later.salt() == cache.salt()
                        && later.accepts(cache.type(), node.hasCasts())
                        && (!later.cache().isInlineCache() || turnsUncached(later));
        return cache.cache().isInlineCache()
                && (takesAllMisses || replacesOf(later.name()).contains(cache.name()));
    }

    /** The processor leaves the misses of a library cache to its replacer, if it has one. */
    private boolean turnsUncached(RandomSpecialization specialization) {
        return specialization.cache() == Cache.LIBRARY
                && declared.keySet().stream()
                        .noneMatch(other -> replacesOf(other).contains(specialization.name()));
    }

    private Object ownerOfNested(String name) {
        return declared.get(name).nested().isShared() ? declared.get(name).nested() : name;
    }

    private List<Entry> live(String name) {
        boolean canDie = declared.get(name).cache().hasAssumption();
        return entries.get(name).values().stream()
                .filter(entry -> !canDie || ((Key) entry.value()).stable.isValid())
                .toList();
    }

    private Set<String> replacesOf(String name) {
        Set<String> all = new HashSet<>(declared.get(name).replaces());
        declared.get(name).replaces().forEach(direct -> all.addAll(replacesOf(direct)));
        return all;
    }
}
