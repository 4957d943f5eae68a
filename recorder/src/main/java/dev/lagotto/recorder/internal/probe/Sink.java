package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.data.RunData;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the counts of one scope end up. A live node keeps its counts in its cells. Once it has died, they are folded
 * into a tally, so that memory follows the live nodes. Guarded by {@link Scopes#LOCK}.
 */
final class Sink {
    private List<Instance> instances = new ArrayList<>();
    private Tally tally = new Tally();
    private boolean open = true;

    private int sizeAfterSweep;
    private WeakReference<Object> clearedByCollector = new WeakReference<>(null);

    boolean isOpen() {
        return open;
    }

    /** Holds dead nodes and events. */
    Tally tally() {
        return tally;
    }

    List<Instance> instances() {
        return instances;
    }

    void add(Instance instance) {
        if (!open) {
            return;
        }
        // Sweeping pays only after a collection, and is paid for by the growth since the last one.
        int growth = instances.size() - sizeAfterSweep;
        if (growth >= 1024 + sizeAfterSweep / 8
                && (growth >= 1024 + sizeAfterSweep || clearedByCollector.refersTo(null))) {
            sweep();
        }
        instances.add(instance);
    }

    RunData read() {
        sweep();
        Tally live = new Tally();
        for (Instance instance : instances) {
            live.add(instance, this);
        }
        RunData.Builder sum = RunData.builder();
        tally.addTo(sum);
        live.addTo(sum);
        return sum.build();
    }

    /** Cells go on naming a closed sink, so it lets go of all it has. */
    void close() {
        open = false;
        instances = List.of();
        tally = new Tally();
    }

    private void sweep() {
        clearedByCollector = new WeakReference<>(new Object());
        List<Instance> all = instances;
        List<Instance> live = new ArrayList<>();
        int next = 0;
        try {
            while (next < all.size()) {
                Instance instance = all.get(next++);
                if (instance.refersTo(null)) {
                    tally.add(instance, this);
                } else {
                    live.add(instance);
                }
            }
        } finally {
            // A guest's stack overflow may strike here, and must not have a node folded twice.
            instances = live;
            live.addAll(all.subList(next, all.size()));
            sizeAfterSweep = live.size();
        }
    }
}
