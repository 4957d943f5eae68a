package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.state.StateTrace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Judges how much a state adds to those seen before. Faults hang on one or two bits far more often than on many. */
final class Novelty {
    enum Rank {
        /** A bit that was never set, or a kind of part that was never there. */
        NEW_BIT,
        /** Two bits of a word in a new combination. */
        NEW_PAIR,
        NEW_WORD,
        /** Known words and parts, put together in a new way. */
        NEW_SHAPE,
        /** A known shape with other values. */
        NEW_VALUES
    }

    /** More parts of one class than this are a long cache chain, which is nothing new. */
    private static final int MANY = 4;

    private final Set<Long> shapes = new HashSet<>();
    private final Set<Long> features = new HashSet<>();

    /** For each field, and each bit: the bits seen set along with it, then the bits seen clear along with it. */
    private final Map<Long, int[]> pairs = new HashMap<>();

    boolean isNew(long shape) {
        return shapes.add(shape);
    }

    Rank rank(StateTrace trace) {
        Rank rank = Rank.NEW_SHAPE;
        for (Map.Entry<Long, Integer> parts : trace.parts().entrySet()) {
            if (features.add(Hashes.mix(parts.getKey(), Math.min(parts.getValue(), MANY)))) {
                rank = better(rank, parts.getValue() == 1 ? Rank.NEW_BIT : Rank.NEW_PAIR);
            }
        }
        for (StateTrace.Word word : trace.words()) {
            if (features.add(Hashes.mix(word.field(), word.bits()))) {
                rank = better(rank, rank(word));
            }
        }
        return rank;
    }

    private Rank rank(StateTrace.Word word) {
        int[] seen = pairs.get(word.field());
        if (seen == null) {
            seen = new int[2 * Integer.SIZE];
            pairs.put(word.field(), seen);
        }
        Rank rank = Rank.NEW_WORD;
        int bits = word.bits();
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            int with = 2 * Integer.numberOfTrailingZeros(rest);
            if (((bits & ~seen[with]) | (~bits & ~seen[with + 1])) != 0) {
                rank = better(rank, seen[with] == 0 ? Rank.NEW_BIT : Rank.NEW_PAIR);
            }
            seen[with] |= bits;
            seen[with + 1] |= ~bits;
        }
        return rank;
    }

    private static Rank better(Rank one, Rank other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
