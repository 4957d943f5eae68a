package dev.lagotto.recorder.internal.tally;

import dev.lagotto.recorder.internal.history.History;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.scope.Share;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one scope counted on one instance, at one moment. */
public final class NodeCounts {
    private final CountedType type;
    private final History history;
    /** Chains that nothing else has. */
    private final List<Share> chains;

    public NodeCounts(CountedType type, History history, @Nullable Share counts) {
        this(type, history, counts == null ? List.<Share>of() : List.of(counts));
    }

    private NodeCounts(CountedType type, History history, List<Share> chains) {
        this.type = type;
        this.history = history;
        this.chains = chains;
    }

    /** With what another scope counted on the same instance. */
    public NodeCounts plus(NodeCounts other) {
        return new NodeCounts(
                type,
                history,
                Stream.concat(chains.stream(), other.chains.stream()).toList());
    }

    /** The names of the specializations; the other methods take an index into them. */
    public List<String> names() {
        return type.specializations.stream().map(CountedSpecialization::name).toList();
    }

    public long count(int specialization, Share.Kind kind) {
        long sum = 0;
        for (Share chain : chains) {
            for (Share share = chain; share != null; share = share.next) {
                sum += share.kind == kind && share.key.specialization().index == specialization ? share.count : 0;
            }
        }
        return sum;
    }

    public History history() {
        return history;
    }
}
