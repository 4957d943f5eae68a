package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** The node that a probe speaks of, worked out from its arguments. It lives for one slow call. */
final class Subject {
    final Call call;
    final long tag;
    final @Nullable Node inlined;

    /** The node in whose slot the fast path looks. */
    final Node host;

    /** The node that has the state. For a shared inlined node that may be a parent of the host. */
    final Node holder;

    Subject(Node host, @Nullable Node inlined, long tag) {
        this.call = Call.of(tag);
        this.inlined = inlined;
        if (inlined == null) {
            this.tag = tag;
            this.host = host;
            this.holder = host;
        } else {
            Inlining inlining = Inlining.of(inlined);
            this.tag = inlining.tag | tag;
            this.host = Slots.get(host) instanceof Inlining other ? other.standIn() : host;
            this.holder = inlining.holder(this.host);
        }
    }

    @Nullable
    Instance instance() {
        return Table.instance(Slots.get(holder), call, tag);
    }

    /** The index of the instruction that runs an operation, or -1. */
    int bytecodeIndex() {
        return inlined == null ? (int) (tag >>> Integer.SIZE) - 1 : -1;
    }

    /** Whether the node may have specialized while nothing recorded it. */
    boolean mayHaveUnseenState() {
        return !Scopes.sawEverything || Slots.isCopy(holder);
    }
}
