package dev.lagotto.recorder.data;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * All that one run recorded, or the sum of several runs.
 *
 * @param nodes each node class that ran; two versions of one class stay apart
 * @param executions the executions of specializations, split by where they ran
 * @param instructions the executions of Bytecode DSL instructions, split likewise
 * @param tests what each test did, by its name
 * @param counters the values of named counters
 * @param elapsed for how long the runs recorded, in sum
 * @param uncounted the generated classes that were not instrumented
 */
public record RunData(
        Map<NodeId, NodeData> nodes,
        Map<Origin, Long> executions,
        Map<Origin, Long> instructions,
        Map<String, TestData> tests,
        Map<CounterId, Long> counters,
        Duration elapsed,
        Set<Uncounted> uncounted) {
    /** Nothing was recorded. */
    public static final RunData EMPTY = builder().build();

    /** Copies the collections. */
    public RunData {
        nodes = Merging.frozen(nodes);
        executions = Merging.frozen(executions);
        instructions = Merging.frozen(instructions);
        tests = Merging.frozen(tests);
        counters = Merging.frozen(counters);
        uncounted = Collections.unmodifiableSet(new LinkedHashSet<>(uncounted));
    }

    /** Starts an empty sum. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether no specialization, instruction or counter was counted. */
    public boolean isEmpty() {
        return nodes.isEmpty() && instructions.isEmpty() && counters.isEmpty();
    }

    /** Adds up runs and their parts: counts add, minima and maxima combine, and sets unite. Not thread-safe. */
    public static final class Builder {
        private final Map<NodeId, NodeData> nodes = new LinkedHashMap<>();
        private final Map<Origin, Long> executions = new LinkedHashMap<>();
        private final Map<Origin, Long> instructions = new LinkedHashMap<>();
        private final Map<String, TestData> tests = new LinkedHashMap<>();
        private final Map<CounterId, Long> counters = new LinkedHashMap<>();
        private final Set<Uncounted> uncounted = new LinkedHashSet<>();
        private Duration elapsed = Duration.ZERO;

        private Builder() {}

        /** Adds a whole run. */
        public Builder add(RunData run) {
            run.nodes.values().forEach(this::add);
            run.executions.forEach(this::addExecutions);
            run.instructions.forEach(this::addInstructions);
            run.tests.values().forEach(this::add);
            run.counters.forEach(this::addCounter);
            uncounted.addAll(run.uncounted);
            return addElapsed(run.elapsed);
        }

        /** Adds what the nodes of one class did. */
        public Builder add(NodeData node) {
            NodeData known = nodes.get(node.id());
            nodes.put(node.id(), known == null ? node : known.plus(node));
            return this;
        }

        /** Adds what one test did. */
        public Builder add(TestData test) {
            TestData known = tests.get(test.name());
            tests.put(test.name(), known == null ? test : known.plus(test));
            return this;
        }

        /** Adds a class that was not instrumented. */
        public Builder add(Uncounted type) {
            uncounted.add(type);
            return this;
        }

        /** Adds executions of a specialization. */
        public Builder addExecutions(Origin origin, long count) {
            addTo(executions, origin, count);
            // The recorder takes back a call that ended in a rewrite.
            executions.remove(origin, 0L);
            return this;
        }

        /** Adds executions of an instruction. */
        public Builder addInstructions(Origin origin, long count) {
            return addTo(instructions, origin, count);
        }

        /** Adds to a named counter. */
        public Builder addCounter(CounterId counter, long value) {
            return addTo(counters, counter, value);
        }

        /** Adds recording time. */
        public Builder addElapsed(Duration time) {
            elapsed = elapsed.plus(time);
            return this;
        }

        /** The sum so far. */
        public RunData build() {
            return new RunData(nodes, executions, instructions, tests, counters, elapsed, uncounted);
        }

        private <K> Builder addTo(Map<K, Long> counts, K key, long count) {
            counts.put(key, Math.addExact(counts.getOrDefault(key, 0L), count));
            return this;
        }
    }
}
