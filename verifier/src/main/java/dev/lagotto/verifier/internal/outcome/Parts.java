package dev.lagotto.verifier.internal.outcome;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One level of a value: the objects in it, before they are captured in their turn. */
final class Parts {
    /** Java arrays and interop arrays without a guest type are alike. */
    static final String ARRAY = "array";

    /** Guest arrays can be sparse and endless, so only this many elements are read, and a few at the end. */
    static final int MOST_ELEMENTS = 100_000;

    final String type;
    final List<String> labels = new ArrayList<>();
    final List<@Nullable Object> values = new ArrayList<>();

    /** Whether the order of the values is chance, as in a hash table. */
    boolean unordered;

    /** Whether the value has content that is missing here. */
    boolean unread;

    /** Whether the parts only describe the value, so that two different values may have the same. */
    boolean needsIdentity;

    Parts(String type) {
        this.type = type;
    }

    Parts add(String label, @Nullable Object value) {
        labels.add(label);
        values.add(value);
        return this;
    }

    /** A value that is not looked into. */
    static Parts closed(String type) {
        Parts parts = new Parts(type);
        parts.unread = true;
        return parts;
    }
}
