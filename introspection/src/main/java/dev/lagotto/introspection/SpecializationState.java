package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.CacheEntry;
import dev.lagotto.introspection.internal.access.Specialization;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One specialization in a {@link NodeSnapshot}. An entry is live if its assumptions hold and its weak values exist. */
public final class SpecializationState {
    private final NodeSnapshot snapshot;
    private final Specialization specialization;

    SpecializationState(NodeSnapshot snapshot, Specialization specialization) {
        this.snapshot = snapshot;
        this.specialization = specialization;
    }

    /** {@return its name, with parameter types if it is overloaded, and with its message class if it has one} */
    public String name() {
        return specialization.name();
    }

    /** {@return whether it is installed and has a live instance} */
    public boolean isActive() {
        return snapshot.state.isActive(specialization.index);
    }

    /** {@return its live cache entries; 1 if it is active and has no cache chain; 0 if it is inactive} */
    public int instances() {
        return snapshot.state.instances(specialization.index);
    }

    /**
     * {@return the cached values of a live entry by parameter name, with weak ones unwrapped}
     *
     * @param entry which live entry, where 0 is the oldest
     */
    public Map<String, @Nullable Object> cached(int entry) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        CacheEntry live = entry(entry);
        for (int i = 0; live != null && i < live.parameters().size(); i++) {
            values.put(live.parameters().get(i).name, live.value(i));
        }
        return Collections.unmodifiableMap(values);
    }

    /**
     * {@return one cached value}
     *
     * @param parameter the name of a cached parameter
     * @param entry which live entry, where 0 is the oldest
     */
    public @Nullable Object cachedValue(String parameter, int entry) {
        List<String> known = cachedParameters();
        if (snapshot.state.limitation() == null && !known.contains(parameter)) {
            throw new MisuseException("no cached parameter " + parameter + " in " + qualifiedName() + "; "
                    + Names.suggestion(String.valueOf(parameter), known));
        }
        Map<String, @Nullable Object> values = cached(entry);
        if (!values.containsKey(parameter)) {
            throw new MisuseException(qualifiedName() + " is past its limit, so " + parameter
                    + " is uncached and has no value or state; check runsUncachedLibrary() instead");
        }
        return values.get(parameter);
    }

    /** {@return the names of its cached parameters, whether it is active or not} */
    public List<String> cachedParameters() {
        return new ArrayList<>(specialization.cachedParameters());
    }

    /**
     * {@return the active specializations that replace it, directly or through others} This describes the present: it
     * may never have run, and it returns if its replacers are rewritten or invalidated.
     */
    public List<String> replacedBy() {
        List<String> names = new ArrayList<>();
        for (int replacer : specialization.replacers) {
            if (snapshot.state.isActive(replacer)) {
                names.add(snapshot.state.accessor.specializations.get(replacer).name());
            }
        }
        return Collections.unmodifiableList(names);
    }

    /** {@return whether its {@code rewriteOn} exception was thrown} */
    public boolean isRewritten() {
        return snapshot.state.isRewritten(specialization.index);
    }

    /** {@return whether it is replaced or rewritten, so that it cannot activate now} */
    public boolean isExcluded() {
        return !replacedBy().isEmpty() || isRewritten();
    }

    /** {@return whether the generated code keeps entries for some inputs, up to a limit, and passes others on} */
    public boolean isInlineCache() {
        if (snapshot.state.limitation() != null) {
            throw new MisuseException(
                    "cannot tell whether " + qualifiedName() + " is an inline cache: " + snapshot.state.limitation());
        }
        return specialization.cache() != null;
    }

    /** {@return whether the build generated no code for it, as {@code GenerateSlowPathOnly} does for all that is replaced} */
    public boolean isDropped() {
        return specialization.isDropped();
    }

    /** {@return whether it is the {@code @Fallback}} */
    public boolean isFallback() {
        return specialization.declared.isFallback();
    }

    /** {@return whether it is active with a {@code @CachedLibrary}, or a cache of object keys, that has passed its limit} */
    public boolean runsUncachedLibrary() {
        return snapshot.state.runsUncachedLibrary(specialization.index);
    }

    /** {@return its guards, as written} */
    public List<String> guards() {
        return specialization.declared.guards();
    }

    /** {@return its limit as written, or null if it gives none} */
    public @Nullable String limit() {
        return specialization.declared.limit();
    }

    /** {@return the specializations that it replaces, directly or through others} */
    public List<String> replaces() {
        return List.copyOf(specialization.replaces);
    }

    /** {@return the simple names of its {@code rewriteOn} exceptions} */
    public List<String> rewriteOn() {
        List<String> names = new ArrayList<>();
        for (String exception : specialization.declared.rewriteOn()) {
            names.add(Names.simple(exception));
        }
        return Collections.unmodifiableList(names);
    }

    /**
     * {@return for each parameter with an implicit cast, the source types seen} Specializations that cast one operand
     * to one type share this record.
     */
    public Map<String, List<Class<?>>> implicitCasts() {
        return Collections.unmodifiableMap(snapshot.state.implicitCasts(specialization.index));
    }

    /**
     * {@return its inlined profiles by parameter name; none on a runtime that keeps no profiles}
     *
     * @param entry which live entry, where 0 is the oldest
     */
    public Map<String, ProfileState> profiles(int entry) {
        Map<String, ProfileState> profiles = new LinkedHashMap<>();
        CacheEntry live = entry(entry);
        for (Part part : snapshot.parts) {
            if (part.entry().equals(live) && part.profile() != null) {
                profiles.put(part.parameter(), part.profile());
            }
        }
        return Collections.unmodifiableMap(profiles);
    }

    /** {@return its state in a few words, such as {@code active, 2 instances} or {@code replaced by doGeneric}} */
    public String status() {
        if (isDropped()) {
            return "dropped by GenerateSlowPathOnly";
        }

        int instances = instances();
        if (instances > 0) {
            boolean uncached = snapshot.state.limitation() == null && runsUncachedLibrary();
            return (snapshot.isStateless() ? "stateless" : "active")
                    + (instances > 1 ? ", " + instances + " instances" : "")
                    + (uncached ? ", uncached library" : "");
        }
        String replaced = replacedBy().isEmpty() ? "" : "replaced by " + String.join(", ", replacedBy());
        if (isRewritten()) {
            return replaced.isEmpty() ? "rewritten" : "rewritten, " + replaced;
        }
        if (!replaced.isEmpty()) {
            return replaced;
        }
        return snapshot.state.isInstalled(specialization.index) ? "no live entry" : "inactive";
    }

    @Override
    public String toString() {
        return name() + ": " + status();
    }

    NodeSnapshot cachedNode(String parameter, int entry) {
        Object value = cachedValue(parameter, entry);
        CacheEntry live = entry(entry);
        List<NodeSnapshot> nodes = new ArrayList<>();
        for (Part part : snapshot.parts) {
            if (part.entry().equals(live) && part.parameter().equals(parameter) && part.node() != null) {
                nodes.add(part.node());
            }
        }
        if (nodes.size() == 1) {
            return nodes.get(0);
        }
        String subject = parameter + " in " + qualifiedName();
        if (!nodes.isEmpty()) {
            throw new MisuseException(subject + " holds " + nodes.size() + " DSL nodes; pick one from cachedNodes()");
        }
        if (value instanceof Node node) {
            throw new MisuseException(subject + " cannot be read: "
                    + NodeSnapshot.whyUnreadable(node)
                            .orElse("it is no child of this node; use NodeSnapshot.of on its cached value"));
        }
        throw new MisuseException(
                subject + " is " + Values.describe(value) + ", not a node; check its cached value instead");
    }

    /** Null for the one instance of a specialization that caches nothing. */
    private @Nullable CacheEntry entry(int ordinal) {
        int instances = instances();
        if (ordinal < 0 || ordinal >= instances) {
            throw new MisuseException(qualifiedName() + " has no entry " + ordinal + ": "
                    + (instances == 0
                            ? "its state is \"" + status() + "\"; execute the node first"
                            : "ask for an entry from 0 to " + (instances - 1)));
        }
        int toSkip = ordinal;
        for (CacheEntry entry = snapshot.state.firstEntry(); entry != null; entry = entry.next) {
            if (entry.specialization() == specialization.index && toSkip-- == 0) {
                return entry;
            }
        }
        return null;
    }

    private String qualifiedName() {
        return snapshot.name() + "." + name();
    }
}
