package dev.lagotto.recorder.internal.packed;

import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.TestUse;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;

/** The rows of one test, as an immutable map that is unpacked from a {@link Shelf} each time that it is read. */
public abstract class PackedMap<K, V> extends AbstractMap<K, V> {
    public final Shelf.Block block;
    private final int size;

    private PackedMap(Shelf.Block block, int size) {
        this.block = block;
        this.size = size;
    }

    abstract Entry<K, V> next(Input in);

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<Entry<K, V>> iterator() {
                return new Rows();
            }
        };
    }

    private final class Rows implements Iterator<Entry<K, V>> {
        private final Input in = block.open();
        private int left = size;

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public Entry<K, V> next() {
            if (left-- <= 0) {
                throw new NoSuchElementException();
            }
            return PackedMap.this.next(in);
        }
    }

    /** What a test did with each specialization. */
    public static final class OfUses extends PackedMap<SpecializationId, TestUse> {
        private OfUses(Shelf.Block block, int size) {
            super(block, size);
        }

        public static OfUses pack(Map<SpecializationId, TestUse> uses, Shelf shelf) {
            Output out = new Output();
            for (var row : uses.entrySet()) {
                out.number(shelf.number(row.getKey())).use(row.getValue());
            }
            return new OfUses(shelf.store(out.toBytes()), uses.size());
        }

        @Override
        Entry<SpecializationId, TestUse> next(Input in) {
            return Map.entry(
                    (SpecializationId) block.key(in.count()), new TestUse(in.signed(), in.count(), in.count()));
        }
    }

    /** Where a test ran each specialization. */
    public static final class OfExecutions extends PackedMap<Origin, Long> {
        private final String test;

        private OfExecutions(Shelf.Block block, int size, String test) {
            super(block, size);
            this.test = test;
        }

        public static OfExecutions pack(String test, Map<Origin, Long> counts, Shelf shelf) {
            Output out = new Output();
            for (var row : counts.entrySet()) {
                Origin origin = row.getKey();
                out.number(shelf.number(Halves.what(origin))).number(shelf.number(Halves.where(origin)));
                out.number(row.getValue());
            }
            return new OfExecutions(shelf.store(out.toBytes()), counts.size(), test);
        }

        /** The same rows for a test that ran the same. */
        public OfExecutions of(String otherTest) {
            return new OfExecutions(block, size(), otherTest);
        }

        @Override
        Entry<Origin, Long> next(Input in) {
            Origin what = (Origin) block.key(in.count());
            Origin where = (Origin) block.key(in.count());
            return Map.entry(Halves.join(what, where, test), in.signed());
        }
    }
}
