package dev.lagotto.introspection.internal.access;

import org.jspecify.annotations.Nullable;

/** Reads the fields that one node class keeps its state in, by number. The holder of a static field is null. */
abstract class Fields {
    abstract @Nullable Object get(int field, @Nullable Object holder);

    abstract int getInt(int field, @Nullable Object holder);
}
