package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fills each inline cache until it overflows. No budget applies: a limit of 1,000 is 1,000 states away. */
final class OverflowDrive {
    private static final int MOST_REPEATS = 1024;

    /** The states just before and after each overflow. */
    final List<State> landmarks = new ArrayList<>();

    private final Rig rig;
    private final StateGraph graph;

    OverflowDrive(Rig rig, StateGraph graph) {
        this.rig = rig;
        this.graph = graph;
    }

    void driveAll() {
        List<InlineCache> caches = graph.coverage.caches;
        // Past one limit there may be another cache, so the list can grow.
        for (int i = 0; i < caches.size(); i++) {
            drive(caches.get(i));
        }
    }

    private void drive(InlineCache cache) {
        Filling filling = new Filling(cache);
        int[] feeders = feeders(cache);
        int length;
        do {
            length = filling.path.size();
            for (int input : feeders) {
                filling.feed(input);
            }
            // A supplied value is new each time, so one may fill a whole cache.
        } while (!cache.overflowed && filling.path.size() > length && filling.path.size() < MOST_REPEATS);
        mark(filling.path.toArray());
    }

    private final class Filling {
        final IntList path = new IntList();
        private final InlineCache cache;
        private Specimen specimen;
        private Picture before;
        private long shape;

        Filling(InlineCache cache) {
            this.cache = cache;
            for (int input : cache.start) {
                path.add(input);
            }
            specimen = rig.after(cache.start);
            before = specimen.picture();
            shape = shapeOf(specimen);
        }

        void feed(int input) {
            if (!specimen.check(input)) {
                cache.overflowed |= cache.entriesIn(before) > 0;
                takeBack();
                return;
            }
            long next = shapeOf(specimen);
            if (next == shape) {
                return;
            }
            if (!cache.overflowed) {
                Picture after = specimen.picture();
                if (cache.overflowsIn(before, after)) {
                    cache.overflowed = true;
                    mark(path.toArray());
                    mark(StateGraph.extend(path.toArray(), input));
                } else if (cache.entriesIn(after) < cache.entriesIn(before)) {
                    takeBack(); // Something else has shut the cache out.
                    return;
                }
                before = after;
            }
            path.add(input);
            shape = next;
        }

        private void takeBack() {
            specimen = rig.after(path.toArray());
            before = specimen.picture();
        }
    }

    private long shapeOf(Specimen specimen) {
        rig.read(specimen);
        return rig.reader.shape;
    }

    /** Checks a state with the inputs that led there, which now hit their entries, and then with all inputs. */
    private void mark(int[] path) {
        Specimen specimen = rig.after(path);
        rig.read(specimen);
        landmarks.add(graph.reached(specimen, path, -1));
        specimen.checkAll(path);
        specimen.checkAll(rig.baseline.usable.toArray());
    }

    /** The inputs that make an entry while the cache is empty. Others might replace it before it is full. */
    private int[] feeders(InlineCache cache) {
        IntList feeders = new IntList();
        Map<Long, Boolean> feedsByShape = new HashMap<>();
        for (int input : rig.baseline.usable.toArray()) {
            Specimen specimen = rig.after(cache.start);
            specimen.check(input);
            long shape = shapeOf(specimen);
            Boolean feeds = feedsByShape.get(shape);
            if (feeds == null) {
                feeds = cache.entriesIn(specimen.picture()) > 0;
                feedsByShape.put(shape, feeds);
            }
            if (feeds) {
                feeders.add(input);
            }
        }
        return feeders.toArray();
    }
}
