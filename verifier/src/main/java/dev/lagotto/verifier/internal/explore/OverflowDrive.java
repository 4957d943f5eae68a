package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.Exclusion;
import dev.lagotto.verifier.internal.input.FurtherValues;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.subject.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fills each inline cache until it overflows. No budget applies: a limit of 1,000 is 1,000 states away. */
final class OverflowDrive {
    private static final int MOST_REPEATS = 1024;
    private static final int MOST_INPUTS = 100_000;

    /** How many further values in a row may fail to make an entry. */
    private static final int PATIENCE = 16;

    /** A cache with nothing behind it fails at any limit. A large one with a generic case is the user's to fill. */
    private static final int MOST_ENTRIES_BEFORE_A_GENERIC_CASE = 64;

    /** The states just before and after each overflow. */
    final List<State> landmarks = new ArrayList<>();

    private final NodeTrials node;
    private final StateGraph graph;
    private final int[] inputs;
    private final Map<String, FirstCalls> firstCallsByStart = new HashMap<>();
    private final Map<List<Integer>, Integer> furtherInputs = new HashMap<>();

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

    /** The number of an input with one value replaced, or -1 if it is out of scope or crashes a fresh node. */
    private int further(int template, int argument, Object value) {
        @Nullable Object[] sample = node.inputs.sample(template);
        @Nullable Object[] given = node.inputs.given(template);
        sample[argument] = value;
        given[argument] = value;
        if (Inputs.isExcluded(node.settings.exclusions, sample)) {
            return -1;
        }
        int input = node.inputs.addFurther(given);
        return node.trials.fresh().run(input, 0) instanceof Crash ? -1 : input;
    }

    /** What each input does in one state. Many caches start in the same. */
    private final class FirstCalls {
        private final int[] start;
        private final Map<Integer, NodeTree> byInput = new HashMap<>();
        private final Map<Long, NodeTree> byShape = new HashMap<>();

        FirstCalls(int[] start) {
            this.start = start;
        }

        NodeTree treeAfter(int input) {
            return byInput.computeIfAbsent(input, key -> {
                Sequence<NodeSpecimen> sequence = node.after(start);
                sequence.check(input);
                return byShape.computeIfAbsent(
                        sequence.specimen().shape(),
                        shape -> sequence.specimen().tree());
            });
        }
    }

    private final class Filling {
        private final MetCache cache;
        private final IntList path = new IntList();
        private final FirstCalls firstCalls;
        private final IdentityHashMap<NodeTree, Boolean> feedsByTree = new IdentityHashMap<>();
        private Sequence<NodeSpecimen> sequence;
        private NodeTree before;
        private long shape;
        private boolean usesFurtherValues;

        Filling(MetCache cache) {
            this.cache = cache;
            firstCalls =
                    firstCallsByStart.computeIfAbsent(Arrays.toString(cache.start), key -> new FirstCalls(cache.start));
            path.addAll(cache.start);
            sequence = node.after(cache.start);
            before = sequence.specimen().tree();
            shape = sequence.specimen().shape();
        }

        void drive() {
            int[] feeders = Arrays.stream(inputs).filter(this::feeds).toArray();
            resume();
            int length;
            do {
                length = path.size();
                for (int input : feeders) {
                    feed(input);
                }
                // A supplied value is new each time, so one may fill a whole cache.
            } while (cache.overflow() == null && path.size() > length && path.size() < MOST_REPEATS);
            mark(path.toArray());
            usesFurtherValues = true;
            Set<List<Object>> tried = new HashSet<>();
            for (int i = 0; node.settings.makesFurtherValues && cache.overflow() == null && i < feeders.length; i++) {
                @Nullable Object[] sample = node.inputs.sample(feeders[i]);
                for (int argument = 0; argument < sample.length; argument++) {
                    if (tried.add(List.of(argument, Exclusion.typeOf(sample[argument])))) {
                        feedFurther(feeders[i], argument, sample[argument]);
                    }
                }
            }
        }

        /** Whether an input makes an entry while the cache is empty. Others might replace it before it is full. */
        private boolean feeds(int input) {
            return feedsByTree.computeIfAbsent(firstCalls.treeAfter(input), tree -> cache.entriesIn(tree) > 0);
        }

        /** A made-up value that a fresh node cannot take breaks a precondition, and is passed over. */
        private void feedFurther(int template, int argument, @Nullable Object original) {
            int most = cache.hasGenericCase ? MOST_ENTRIES_BEFORE_A_GENERIC_CASE : MOST_REPEATS;
            int idle = 0;
            for (int steps = 1; cache.overflow() == null && idle < PATIENCE && path.size() < most; steps++) {
                Object further = FurtherValues.after(original, steps);
                if (further == null) {
                    return;
                }
                int entries = cache.entriesIn(before);
                int input = furtherInputs.computeIfAbsent(
                        List.of(template, argument, steps), key -> further(template, argument, further));
                if (input >= 0 && feeds(input)) {
                    resume();
                    feed(input);
                }
                idle = cache.entriesIn(before) > entries ? 0 : idle + 1;
            }
        }

        /** Other sequences have taken the world, so the node is made anew, and with it the snapshots of it. */
        private void resume() {
            if (node.subject.world() == Subject.World.RESETTABLE) {
                takeBack();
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
