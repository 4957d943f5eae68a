package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One live instance of a specialization that caches something, as it was when read. */
public final class CacheEntry {
    final VariantReader variant;
    final boolean runsUncachedLibrary;
    private final @Nullable Object holder;

    /** The cached values, then the assumptions. */
    private final @Nullable Object[] values;

    /** The node's next entry: by specialization, then oldest first. */
    public final @Nullable CacheEntry next;

    CacheEntry(
            VariantReader variant,
            @Nullable Object holder,
            @Nullable Object[] values,
            boolean runsUncachedLibrary,
            @Nullable CacheEntry next) {
        this.variant = variant;
        this.holder = holder;
        this.values = values;
        this.runsUncachedLibrary = runsUncachedLibrary;
        this.next = next;
    }

    public int specialization() {
        return variant.specialization;
    }

    public List<CachedParameter> parameters() {
        return variant.parameterList;
    }

    public @Nullable Object value(int parameter) {
        return values[parameter];
    }

    /** What generated code passes as the target of the node inlined at that parameter. */
    public Node inlineTarget(int parameter, Node targetOfOwner) {
        return variant.parameters[parameter].sharedKey == null && holder instanceof Node node ? node : targetOfOwner;
    }

    /** Goes by content, because removing an entry from a chain copies the entries before it. Calls no user code. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isSameAs(CacheEntry other) {
        if (variant != other.variant) {
            return false;
        }
        for (int i = 0; i < values.length; i++) {
            boolean boxed = i < variant.parameters.length && variant.parameters[i].primitive;
            if (boxed ? !Objects.equals(values[i], other.values[i]) : values[i] != other.values[i]) {
                return false;
            }
        }
        return true;
    }
}
