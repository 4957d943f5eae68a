package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** The state of any node, with all its live entries read at once. */
final class FullState extends NodeState {
    private final int[] words;
    private @Nullable CacheEntry firstEntry;
    private boolean nests;

    /** The accessor fills {@code words}, then calls {@link #readEntries}. */
    FullState(DecodedAccessor accessor, Node node, Node target, int[] words) {
        super(accessor, node, target);
        this.words = words;
    }

    FullState readEntries(Fields fields, VariantReader[] caching) {
        for (int i = caching.length - 1; i >= 0; i--) {
            VariantReader variant = caching[i];
            if (variant.isInstalled(this)) {
                firstEntry = variant.prependEntries(fields, this, variant.head(fields, this), firstEntry);
                nests |= variant.nests;
            }
        }
        return this;
    }

    @Override
    int word(int index) {
        return words[index];
    }

    @Override
    public int[] words() {
        return words.clone();
    }

    @Override
    public @Nullable CacheEntry firstEntry() {
        return firstEntry;
    }

    @Override
    public boolean nests() {
        return nests;
    }
}
