package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made anew for each call. */
final class SuppliedValue {
    private final Supplier<?> supplier;

    SuppliedValue(Supplier<?> supplier) {
        this.supplier = supplier;
    }

    @Nullable
    Object get() {
        try {
            return supplier.get();
        } catch (RuntimeException e) {
            throw new MisuseException("A supplier given to ValueSet.fresh threw " + e + ". It must return a value.", e);
        }
    }
}
