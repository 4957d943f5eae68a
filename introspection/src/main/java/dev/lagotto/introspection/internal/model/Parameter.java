package dev.lagotto.introspection.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * A parameter of a specialization method.
 *
 * @param name as declared, or {@code arg0} and so on if the class file has no names
 * @param expression that of its {@code @Bind}, {@code @Cached} or {@code @CachedLibrary}; empty for the default
 * @param adopted whether a node cached here becomes a child
 * @param sharedGroup the group of its {@code @Shared}; empty if that is a name that the class file lacks
 */
public record Parameter(
        String name,
        boolean isNamed,
        String descriptor,
        Role role,
        String expression,
        boolean weak,
        boolean adopted,
        @Nullable String sharedGroup) {

    /** Where the argument comes from. */
    public enum Role {
        DYNAMIC,
        FRAME,
        BOUND,
        CACHED,
        LIBRARY
    }

    /** Whether the node stores the argument. */
    public boolean isCached() {
        return role == Role.CACHED || role == Role.LIBRARY;
    }
}
