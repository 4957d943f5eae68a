package dev.lagotto.introspection.internal.code;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One generated copy of a specialization. There are several for {@code unroll}, and one more for a
 * {@code @CachedLibrary} past its limit.
 *
 * @param active set while it is installed; null if the node keeps no state for it
 * @param rewritten set once its rewriteOn exception was thrown
 * @param entry its cache entries; null if the node itself holds its values
 * @param link the field that leads to the next older entry; null if there is at most one
 * @param conditions what must be true or not zero for an entry to run
 */
public record Variant(
        int specialization,
        @Nullable Bit active,
        @Nullable Bit rewritten,
        @Nullable Expression entry,
        @Nullable Expression link,
        List<CachedValue> values,
        List<Expression> assumptions,
        List<Expression> conditions,
        List<ImplicitCast> casts,
        boolean usesUncachedLibrary) {

    /** A variant with a bit and nothing else. */
    public static Variant of(int specialization, Bit active) {
        return new Variant(specialization, active, null, null, null, List.of(), List.of(), List.of(), List.of(), false);
    }

    /** Where a cached parameter's value is kept. */
    public record CachedValue(int parameter, Expression source) {}
}
