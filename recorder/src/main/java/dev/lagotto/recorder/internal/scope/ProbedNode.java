package dev.lagotto.recorder.internal.scope;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.probe.Probe;
import dev.lagotto.recorder.internal.probe.Table;
import org.jspecify.annotations.Nullable;

/** The node that a probe speaks of, worked out from its arguments. It lives for one slow call. */
public final class ProbedNode {
    public final Call call;
    public final int qualifier;
    public final @Nullable Node inlined;
    /** The node in whose slot the fast path looks. */
    public final Node host;
    /** The node that has the state. For a shared inlined node that may be a parent of the host. */
    public final Node holder;

    public ProbedNode(@Nullable Node target, @Nullable Node inlined, int call, int bci) {
        Inlining inlining = inlined == null ? null : Inlining.of(inlined);
        this.call = Call.of(call);
        this.qualifier = inlining == null ? bci + 1 : inlining.qualifier;
        this.inlined = inlined;
        this.host = Probe.host(target, inlined);
        this.holder = inlining == null ? host : inlining.holder(host);
    }

    /** An instance that a node holds. Null if it is of an inlined node that is gone. Needs {@link Scopes#LOCK}. */
    public static @Nullable ProbedNode of(Node holder, long instanceId) {
        Call call = Call.ofInstance(instanceId);
        int qualifier = Call.qualifier(instanceId);
        if (call.caller == Caller.INLINED) {
            Node inlined = Inlining.node(qualifier);
            return inlined == null ? null : new ProbedNode(holder, inlined, call.number, -1);
        }
        return new ProbedNode(
                holder, null, call.number, call.caller == Caller.OPERATION ? bciOf(holder) : qualifier - 1);
    }

    /** The index of the instruction that has run an operation node, or -1. Needs {@link Scopes#LOCK}. */
    public static int bciOf(Node operation) {
        for (Cell cell : Table.cells(operation)) {
            if (cell.key.call.caller == Caller.OPERATION) {
                return cell.key.qualifier - 1;
            }
        }
        return -1;
    }

    public CountedSpecialization specialization() {
        return call.specialization;
    }

    /** The index of the instruction that runs an operation, or -1. */
    public int bci() {
        return inlined == null ? qualifier - 1 : -1;
    }

    public Key key(@Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        synchronized (Scopes.LOCK) {
            return call.key(qualifier, a, b, c, d);
        }
    }

    /** Null if nothing is known of the node yet. */
    public @Nullable Instance instance() {
        synchronized (Scopes.LOCK) {
            return Table.instance(holder, call.instanceId(qualifier));
        }
    }

    /** Whether the node may have specialized while nothing recorded it. */
    public boolean mayHaveUnseenState() {
        return !Scopes.sawEverything || call.specialization.type.instrumentedLate || Table.isCopy(holder);
    }
}
