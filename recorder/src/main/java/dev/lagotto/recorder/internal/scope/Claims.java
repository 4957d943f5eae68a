package dev.lagotto.recorder.internal.scope;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.history.Events;
import dev.lagotto.recorder.internal.history.History;
import dev.lagotto.recorder.internal.history.Hooks;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.place.BytecodeSections;
import dev.lagotto.recorder.internal.place.Locator;
import dev.lagotto.recorder.internal.place.PlaceErrand;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.probe.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slow path: gives a node the cell that a call needs. */
public final class Claims {
    private Claims() {}

    /** Where the calling thread counts, with room on its stack to do so. Null if it does not count. */
    public static @Nullable Lane lane(Node host, int call) {
        if (!Scopes.anyOpen) {
            return null;
        }
        ThreadState thread = ThreadState.current();
        if (thread.muted) {
            Locator.refuseToRun(host, Call.of(call));
            return null;
        }
        Lane lane = thread.lane();
        if (lane != null) {
            Headroom.require();
            Locator.keepUp();
        }
        return lane;
    }

    /** The cell for a call by a node that does not specialize for it. Null if the thread does not count. */
    public static @Nullable Cell cellFor(
            Node host,
            @Nullable Node inlined,
            int call,
            int bci,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        Lane lane = lane(host, call);
        if (lane == null) {
            return null;
        }
        ProbedNode subject = new ProbedNode(host, inlined, call, bci);
        Key key = subject.key(a, b, c, d);
        Events.running(subject, key, lane);
        Cell cell;
        boolean sample;
        synchronized (Scopes.LOCK) {
            cell = cell(subject, key, lane, null);
            sample = false;
            for (Sink sink : subject.call.isUncached() && !BytecodeSections.isBytecodeNode(host)
                    ? lane.sinks
                    : List.<Sink>of()) {
                sample |= sink.tally().isFirstCall(key);
            }
        }
        if (sample) {
            Hooks.sampleCaller(cell);
        }
        return cell;
    }

    /**
     * The calling thread's cell for a key. Needs {@link Scopes#LOCK}.
     *
     * @param first the history to give to a node of which nothing is known yet
     */
    @SuppressWarnings("ReferenceEquality")
    public static Cell cell(ProbedNode subject, Key key, Lane lane, @Nullable History first) {
        Instance instance = subject.instance();
        if (instance == null) {
            instance = Table.needsNoDirectory(subject.host, subject.call) ? newInstance(subject) : instance(subject);
            instance.history = first == null ? History.NONE : first;
        } else if (!instance.place.hasRoot && subject.holder.getParent() != null && Locator.hasDone(lane.errands)) {
            // It may have been adopted since.
            Locator.ask(new PlaceErrand(instance, subject.holder, subject.bci()));
        }
        if (subject.host != subject.holder) {
            Table.markCellsElsewhere(subject.holder);
        }
        Key wanted = instance.history.isSlow(key.specialization()) ? key.slow() : key;
        Cell cell = Table.claim(subject.host, wanted, instance, lane);
        if (cell.lane.isIdle()) {
            lane.take(cell);
            lane.errands = Locator.asked();
            Scopes.grew();
        }
        return cell;
    }

    /** The instance of a node, which is made if the node has not run yet. Needs {@link Scopes#LOCK}. */
    public static Instance instance(ProbedNode subject) {
        Instance instance = subject.instance();
        if (instance == null) {
            instance = newInstance(subject);
            Table.register(subject.holder, subject.call.instanceId(subject.qualifier), instance);
        }
        return instance;
    }

    private static Instance newInstance(ProbedNode subject) {
        Instance instance = new Instance(subject.holder);
        Locator.ask(new PlaceErrand(instance, subject.holder, subject.bci()));
        return instance;
    }
}
