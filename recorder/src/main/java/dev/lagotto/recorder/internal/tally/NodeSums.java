package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The shares of one instance, added up by specialization. */
@SuppressWarnings("EnumOrdinal") // Kinds index an array in memory, and are never stored.
final class NodeSums {
    private static final Set<Long> NOTHING = Set.of(0L);

    /** The executions of each specialization that ran, by argument types. */
    final Map<Integer, Map<Arguments, Long>> rows = new TreeMap<>();

    final long slowExecutions;
    private final long[][] sums;

    NodeSums(CountedType type, Share counts) {
        sums = new long[type.specializations.size()][];
        long slow = 0;
        for (Share share = counts; share != null; share = share.next) {
            int index = share.key.specialization().index;
            if (sums[index] == null) {
                sums[index] = new long[Share.KINDS];
            }
            sums[index][share.kind.ordinal()] += share.count;
            if (share.kind == Share.Kind.EXECUTIONS) {
                slow += share.key.slow ? share.count : 0;
                Map<Arguments, Long> byArguments = rows.get(index);
                if (byArguments == null) {
                    byArguments = new LinkedHashMap<>(2);
                    rows.put(index, byArguments);
                }
                byArguments.put(share.key.arguments, byArguments.getOrDefault(share.key.arguments, 0L) + share.count);
            }
        }
        for (Map<Arguments, Long> byArguments : rows.values()) {
            byArguments.values().removeAll(NOTHING);
        }
        slowExecutions = slow;
    }

    boolean concerns(int specialization) {
        return sums[specialization] != null;
    }

    long of(int specialization, Share.Kind kind) {
        return concerns(specialization) ? sums[specialization][kind.ordinal()] : 0;
    }

    long of(Share.Kind kind) {
        long sum = 0;
        for (int i = 0; i < sums.length; i++) {
            sum += of(i, kind);
        }
        return sum;
    }
}
