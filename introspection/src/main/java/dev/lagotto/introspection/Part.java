package dev.lagotto.introspection;

import dev.lagotto.introspection.internal.access.CacheEntry;
import org.jspecify.annotations.Nullable;

/**
 * A DSL node or an inlined profile that a cached parameter holds.
 *
 * @param ordinal the place of the entry among the live ones of its specialization
 * @param first false if the value is shared and an earlier part holds it too
 */
record Part(
        CacheEntry entry,
        int ordinal,
        String parameter,
        @Nullable NodeSnapshot node,
        @Nullable ProfileState profile,
        boolean first) {}
