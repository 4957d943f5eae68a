package dev.lagotto.verifier.internal.explore;

import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.access.NodeAccessor;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.verifier.internal.node.NodeTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An inline cache that the search has met, in whichever nodes of a tree have it. */
public final class MetCache {
    /** The steps after which it first had an entry, less the last of them. */
    public final int[] start;

    /** Whether some specialization takes all that it misses. */
    final boolean hasGenericCase;

    private final Reach.Name name;
    private @Nullable Overflow overflow;

    /**
     * How a cache was driven past its limit.
     *
     * @param taker the specialization that took the input, the cache itself if its library turned uncached; null if
     *     the call crashed
     * @param isReported whether the node then reports polymorphism, or its author has excluded that
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Overflow(int[] steps, @Nullable String taker, boolean isReported, boolean neededFurtherValues) {}

    /** The specialization that took an input from the cache, in one node. */
    public record Taker(NodeSnapshot node, String specialization) {}

    MetCache(Reach.Name name, int[] start, NodeSnapshot node) {
        this.hasGenericCase = !NodeType.of(node.node())
                .accessor()
                .specializations
                .named(name.specialization())
                .genericCases()
                .isEmpty();
        this.name = name;
        this.start = start;
    }

    public @Nullable Overflow overflow() {
        return overflow;
    }

    public Class<?> nodeClass() {
        return name.nodeClass();
    }

    void overflowed(int[] steps, @Nullable Taker taker, boolean neededFurtherValues) {
        overflow = taker == null
                ? new Overflow(steps, null, false, neededFurtherValues)
                : new Overflow(steps, taker.specialization, isReported(taker), neededFurtherValues);
    }

    private boolean isReported(Taker taker) {
        NodeAccessor accessor = NodeType.of(taker.node.node()).accessor();
        return accessor.declaration.excludesPolymorphism()
                || accessor.specializations
                        .named(name.specialization())
                        .reportsOverflowTo(accessor.specializations.named(taker.specialization).index);
    }

    public int entriesIn(NodeTree tree) {
        int entries = 0;
        for (NodeSnapshot node : tree.nodes()) {
            if (node.nodeClass() == name.nodeClass()) {
                for (SpecializationState state : node.specializations()) {
                    entries += state.name().equals(name.specialization()) ? state.instances() : 0;
                }
            }
        }
        return entries;
    }

    /** Given an input that an empty cache would take: where it went instead, or null if it did not. */
    public @Nullable Taker takerBetween(NodeTree before, NodeTree after) {
        for (NodeSnapshot node : before.nodes()) {
            NodeSnapshot later = node.nodeClass() == name.nodeClass() ? after.counterpartOf(node) : null;
            String taker = later == null ? null : takerBetween(node.specializations(), later.specializations());
            if (taker != null) {
                return new Taker(node, taker);
            }
        }
        return null;
    }

    private @Nullable String takerBetween(List<SpecializationState> before, List<SpecializationState> after) {
        boolean passed = false;
        for (int i = 0; i < before.size(); i++) {
            SpecializationState was = before.get(i);
            SpecializationState is = after.get(i);
            if (was.name().equals(name.specialization())) {
                if (is.runsUncachedLibrary() && !was.runsUncachedLibrary()) {
                    return is.name();
                }
                passed = was.isActive() && !is.isRewritten() && is.instances() <= was.instances();
            } else if (passed && is.instances() > was.instances()) {
                return is.name();
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return name.toString();
    }
}
