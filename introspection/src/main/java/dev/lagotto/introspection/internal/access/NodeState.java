package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.Morphism;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state of one node at one moment, without that of the nodes it caches. An {@code int} argument is the index of a
 * specialization. It does not change once its accessor has returned it.
 */
public abstract class NodeState {
    public final NodeAccessor accessor;
    public final Node node;
    public final Node target;

    NodeState(NodeAccessor accessor, Node node, Node target) {
        this.accessor = accessor;
        this.node = node;
        this.target = target;
    }

    /** Reads a node that is known to be a DSL node. Its target is itself unless it is inlined. */
    public static NodeState read(Node node, Node target) {
        return NodeType.of(node).accessor().read(node, target);
    }

    abstract int word(int index);

    public abstract int[] words();

    /** The live entries of all specializations. Unless {@link #nests} is true, each call may make them anew. */
    public abstract @Nullable CacheEntry firstEntry();

    /** Whether an entry may hold nodes or profiles. */
    public boolean nests() {
        return false;
    }

    public final boolean isActive(int specialization) {
        return instances(specialization) > 0;
    }

    public int instances(int specialization) {
        int instances = entries(specialization);
        for (VariantReader variant : accessor.specializations.get(specialization).plainVariants) {
            instances += variant.isInstalled(this) ? 1 : 0;
        }
        return instances;
    }

    int entries(int specialization) {
        int entries = 0;
        for (CacheEntry entry = firstEntry(); entry != null; entry = entry.next) {
            entries += entry.variant.specialization == specialization ? 1 : 0;
        }
        return entries;
    }

    public boolean isRewritten(int specialization) {
        for (VariantReader variant : accessor.specializations.get(specialization).variants) {
            if (variant.isRewritten(this)) {
                return true;
            }
        }
        return false;
    }

    public final boolean runsUncachedLibrary(int specialization) {
        for (CacheEntry entry = firstEntry(); entry != null; entry = entry.next) {
            if (entry.runsUncachedLibrary && entry.specialization() == specialization) {
                return true;
            }
        }
        return false;
    }

    /** Whether its bit is set, even if none of its entries can run. */
    public boolean isInstalled(int specialization) {
        for (VariantReader variant : accessor.specializations.get(specialization).variants) {
            if (variant.isInstalled(this)) {
                return true;
            }
        }
        return false;
    }

    /** The source types seen, by parameter. */
    public Map<String, List<Class<?>>> implicitCasts(int specialization) {
        Map<String, List<Class<?>>> casts = new LinkedHashMap<>();
        for (CastReader cast : accessor.specializations.get(specialization).casts) {
            casts.put(cast.parameter, cast.seen(this));
        }
        return casts;
    }

    /** A library's messages specialize apart, so it is as polymorphic as the most polymorphic of them. */
    public Morphism morphism() {
        if (accessor.specializations.isStateless()) {
            return Morphism.STATELESS;
        }
        int most = 0;
        int instances = 0;
        String message = null;
        boolean touched = false;
        for (Specialization specialization : accessor.specializations.listed()) {
            int own = instances(specialization.index);
            if (own > 0 && (specialization.generic || runsUncachedLibrary(specialization.index))) {
                return Morphism.MEGAMORPHIC;
            }
            instances = own + (Objects.equals(message, specialization.declared.message()) ? instances : 0);
            message = specialization.declared.message();
            most = Math.max(most, instances);
            touched |= isInstalled(specialization.index) || isRewritten(specialization.index);
        }
        if (most == 0) {
            return touched ? Morphism.STALE : Morphism.UNINITIALIZED;
        }
        return most == 1 ? Morphism.MONOMORPHIC : Morphism.POLYMORPHIC;
    }

    /** Why only some facts are known; null if all are. */
    public @Nullable String limitation() {
        return null;
    }
}
