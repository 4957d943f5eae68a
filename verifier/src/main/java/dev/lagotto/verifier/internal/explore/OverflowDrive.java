package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.FurtherValues;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills each inline cache until it overflows. No budget applies: a limit of 1,000 is 1,000 states away. */
final class OverflowDrive {
    private static final int MOST_REPEATS = 1024;
    private static final int MOST_INPUTS = 100_000;

    /** How many further values in a row may fail to make an entry. */
    private static final int PATIENCE = 16;

    private static final int TEMPLATES = 8;

    /** A cache with nothing behind it fails at any limit. A large one with a generic case is the user's to fill. */
    private static final int MOST_ENTRIES_BEFORE_A_GENERIC_CASE = 64;

    /** The states just before and after each overflow. */
    final List<State> landmarks = new ArrayList<>();

    private final NodeTrials node;
    private final StateGraph graph;
    private final int[] inputs;

    OverflowDrive(NodeTrials node, StateGraph graph) {
        this.node = node;
        this.graph = graph;
        this.inputs = node.sample(MOST_INPUTS);
    }

    void driveAll() {
        List<MetCache> caches = graph.reach.caches();
        // Past one limit there may be another cache, so the list can grow.
        for (int i = 0; i < caches.size(); i++) {
            new Filling(caches.get(i)).drive();
        }
    }

    private final class Filling {
        private final MetCache cache;
        private final IntList path = new IntList();
        private final Map<Long, Boolean> feedsByShape = new HashMap<>();
        private Sequence<NodeSpecimen> sequence;
        private NodeTree before;
        private long shape;
        private boolean usesFurtherValues;

        Filling(MetCache cache) {
            this.cache = cache;
            path.addAll(cache.start);
            sequence = node.after(cache.start);
            before = sequence.specimen().tree();
            shape = sequence.specimen().shape();
        }

        void drive() {
            int[] feeders = Arrays.stream(inputs).filter(this::feeds).toArray();
            takeBack();
            int length;
            do {
                length = path.size();
                for (int input : feeders) {
                    feed(input);
                }
                // A supplied value is new each time, so one may fill a whole cache.
            } while (cache.overflow() == null && path.size() > length && path.size() < MOST_REPEATS);
            usesFurtherValues = cache.overflow() == null && node.settings.makesFurtherValues;
            for (int i = 0; usesFurtherValues && i < Math.min(feeders.length, TEMPLATES); i++) {
                int template = feeders[(int) ((long) i * feeders.length / Math.min(feeders.length, TEMPLATES))];
                for (int argument = 0; argument < node.settings.arity(); argument++) {
                    feedFurther(template, argument);
                }
            }
            mark(path.toArray());
        }

        /** Whether an input makes an entry while the cache is empty. Others might replace it before it is full. */
        private boolean feeds(int input) {
            Sequence<NodeSpecimen> empty = node.after(cache.start);
            empty.check(input);
            long after = empty.specimen().shape();
            Boolean feeds = feedsByShape.get(after);
            if (feeds == null) {
                feeds = cache.entriesIn(empty.specimen().tree()) > 0;
                feedsByShape.put(after, feeds);
            }
            return feeds;
        }

        /** A made-up value that a fresh node cannot take breaks a precondition, and is passed over. */
        private void feedFurther(int template, int argument) {
            int most = cache.hasGenericCase ? MOST_ENTRIES_BEFORE_A_GENERIC_CASE : MOST_REPEATS;
            Object original = node.inputs.sample(template)[argument];
            for (int steps = 1, idle = 0;
                    cache.overflow() == null && idle < PATIENCE && path.size() < most;
                    steps++, idle++) {
                Object further = FurtherValues.after(original, steps);
                if (further == null) {
                    return;
                }
                @Nullable Object[] sample = node.inputs.sample(template);
                @Nullable Object[] given = node.inputs.given(template);
                sample[argument] = further;
                given[argument] = further;
                if (!Inputs.isExcluded(node.settings.exclusions, sample)) {
                    int input = node.inputs.addFurther(given);
                    int length = path.size();
                    if (!(node.trials.fresh().run(input, 0) instanceof Crash) && feeds(input)) {
                        takeBack();
                        feed(input);
                    }
                    idle = path.size() > length ? 0 : idle;
                }
            }
        }

        private void feed(int input) {
            if (!sequence.check(input)) {
                if (cache.overflow() == null && cache.entriesIn(before) > 0) {
                    cache.overflowed(Step.extend(path.toArray(), input), null, usesFurtherValues);
                }
                takeBack();
                return;
            }
            long next = sequence.specimen().shape();
            if (next == shape) {
                return;
            }
            if (cache.overflow() == null) {
                NodeTree after = sequence.specimen().tree();
                MetCache.Taker taker = cache.takerBetween(before, after);
                if (taker != null) {
                    cache.overflowed(Step.extend(path.toArray(), input), taker, usesFurtherValues);
                    mark(path.toArray());
                    mark(Step.extend(path.toArray(), input));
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
            sequence = node.after(path.toArray());
            before = sequence.specimen().tree();
        }

        /** Checks a state with the inputs that led there, which now hit their entries, and then with all inputs. */
        private void mark(int[] steps) {
            Sequence<NodeSpecimen> there = node.after(steps);
            if (!usesFurtherValues) {
                landmarks.add(graph.reached(there, there.specimen().read(), steps));
            } else {
                graph.reach.observe(there.specimen().tree(), steps);
            }
            there.checkAll(steps);
            there.checkAll(inputs);
        }
    }
}
