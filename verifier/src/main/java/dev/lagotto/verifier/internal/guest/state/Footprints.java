package dev.lagotto.verifier.internal.guest.state;

import static dev.lagotto.verifier.internal.input.Hashes.mix;

import com.oracle.truffle.api.nodes.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells the states of an engine's watched nodes apart, and says how new one is. Cached values and counters are left
 * out, so states that differ only there have one signature.
 */
public final class Footprints {
    /** What a state has that no earlier one had. */
    public enum Novelty {
        /** A specialization, a cache entry or a child. */
        PART,
        /** A combination of bits within one node. */
        COMBINATION,
        /** Only the way in which known states of its nodes come together. */
        ARRANGEMENT
    }

    private record Visit(Object holder, Layout layout, Node owner, long place) {}

    private final EngineState engine;
    private final Set<Long> seen = new HashSet<>();

    public Footprints(EngineState engine) {
        this.engine = engine;
    }

    public long signature() {
        return new Walk(false).run().signature;
    }

    /** Rates the present state, and remembers its parts. */
    public Novelty novelty() {
        return new Walk(true).run().novelty;
    }

    private final class Walk implements Layout.Parts {
        private final boolean rates;
        private final Deque<Visit> pending = new ArrayDeque<>();
        private final Set<Object> visited = EngineState.identitySet();
        private @Nullable Node owner;
        private long place;
        private boolean mayHoldOriginals;
        private long signature;
        private Novelty novelty = Novelty.ARRANGEMENT;

        Walk(boolean rates) {
            this.rates = rates;
        }

        Walk run() {
            List<Cell> watched = engine.telling;
            mayHoldOriginals = true;
            for (int i = 0; i < watched.size(); i++) {
                Cell cell = watched.get(i);
                if (cell.hasChanged()) {
                    describe(new Visit(cell.holder, cell.layout, cell.owner, i + 1));
                }
            }
            mayHoldOriginals = false;
            while (!pending.isEmpty()) {
                describe(pending.remove());
            }
            return this;
        }

        private void describe(Visit visit) {
            place = visit.place;
            owner = visit.owner;
            visit.layout.describe(visit.holder, this);
        }

        @Override
        public void stateWord(int key, long bits) {
            long word = mix(place, key);
            signature += mix(word, bits);
            if (!rates) {
                return;
            }
            if (seen.add(mix(~word, bits)) && novelty == Novelty.ARRANGEMENT) {
                novelty = Novelty.COMBINATION;
            }
            for (long rest = bits; rest != 0; rest &= rest - 1) {
                notePart(mix(word, Long.lowestOneBit(rest)));
            }
        }

        @Override
        public void trait(int key, int value) {
            long trait = mix(mix(place, key), value);
            signature += trait;
            if (rates) {
                notePart(trait);
            }
        }

        @Override
        public void reference(int key, Object value) {
            Layout layout = Layout.ofPart(value);
            if (layout == null) {
                trait(key, value instanceof Enum<?> constant ? constant.name().hashCode() : 0);
            } else if (isNew(value)) {
                int kind = value.getClass().getName().hashCode();
                trait(key, kind);
                pending.add(new Visit(
                        value,
                        layout,
                        value instanceof Node node ? node : Objects.requireNonNull(owner),
                        mix(mix(place, key), ~kind)));
            }
        }

        /** Hashing a new object costs more than reading it, so a node's parent shows that it comes only once. */
        @SuppressWarnings("ReferenceEquality")
        private boolean isNew(Object value) {
            if (!mayHoldOriginals && value instanceof Node node && node.getParent() == owner) {
                return true;
            }
            return !engine.isOriginal(value) && visited.add(value);
        }

        private void notePart(long part) {
            if (seen.add(part)) {
                novelty = Novelty.PART;
            }
        }
    }
}
