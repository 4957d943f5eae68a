package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * The state of most nodes: one word, and at most one cache, which is {@linkplain VariantReader#frozen frozen}. It keeps
 * the head of that chain, and makes entries of it only for those who ask for values.
 */
final class CompactState extends NodeState {
    private final int word;
    private final @Nullable Object head;

    CompactState(DecodedAccessor accessor, Node node, int word, @Nullable Object head) {
        super(accessor, node, node);
        this.word = word;
        this.head = head;
    }

    @Override
    int word(int index) {
        return word;
    }

    @Override
    public int[] words() {
        return new int[] {word};
    }

    @Override
    int entries(int specialization) {
        if (head == null) {
            return 0;
        }
        DecodedAccessor reader = (DecodedAccessor) accessor;
        VariantReader cache = reader.caching[0];
        return specialization == cache.specialization ? cache.length(reader.fields, head) : 0;
    }

    @Override
    public @Nullable CacheEntry firstEntry() {
        DecodedAccessor reader = (DecodedAccessor) accessor;
        return head == null ? null : reader.caching[0].prependEntries(reader.fields, this, head, null);
    }
}
