package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A concurrent map that holds nodes weakly and by identity. A node may define its own {@code equals}. */
final class WeakNodeMap<V> {
    private final Map<WeakKey, V> entries = new ConcurrentHashMap<>();
    private final ReferenceQueue<Node> dead = new ReferenceQueue<>();

    @Nullable
    V get(Node node) {
        return entries.isEmpty() ? null : entries.get(new WeakKey(node, null));
    }

    V put(Node node, V value) {
        for (Reference<?> key = dead.poll(); key != null; key = dead.poll()) {
            entries.remove((WeakKey) key);
        }
        entries.put(new WeakKey(node, dead), value);
        return value;
    }

    private static final class WeakKey extends WeakReference<Node> {
        private final int hash;

        WeakKey(Node node, @Nullable ReferenceQueue<Node> queue) {
            super(node, queue);
            hash = System.identityHashCode(node);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Node node = get();
            return this == other || (node != null && other instanceof WeakKey key && key.refersTo(node));
        }
    }
}
