package dev.lagotto.recorder.internal.scope;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.internal.history.History;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.place.NodePlace;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is known of one node, except for what its cells are counting. It outlives the node. Guarded by {@link Scopes#LOCK}. */
public final class Instance extends WeakReference<Node> {
    public History history = History.NONE;
    public NodePlace place = NodePlace.UNKNOWN;
    // Apart from the place, so that the nodes of a line can share that.
    public int charIndex;
    public int charLength;

    /** What is settled, for each recording. */
    @Nullable
    Share shares;

    Instance(Node holder) {
        super(holder);
    }

    public Location location() {
        return place.location(charIndex, charLength);
    }

    /** Adds to a count of each open recording among these. */
    public void add(List<Sink> sinks, Key key, Share.Kind kind, long amount) {
        for (int i = 0; i < sinks.size(); i++) {
            if (sinks.get(i).isOpen()) {
                share(sinks.get(i), key, kind).count += amount;
            }
        }
    }

    private Share share(Sink sink, Key key, Share.Kind kind) {
        boolean known = false;
        Share before = null;
        for (Share share = shares; share != null; share = share.next) {
            if (share.sink == sink && share.key == key && share.kind == kind) {
                return share;
            }
            known |= share.sink == sink;
            if (share.sink.isOpen()) {
                before = share;
            } else if (before == null) {
                shares = share.next;
            } else {
                before.next = share.next;
            }
        }
        Share added = new Share(sink, key, kind, 0, shares);
        if (!known) {
            sink.instances.add(this);
        }
        shares = added;
        return added;
    }
}
