package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.packed.Executions;
import dev.lagotto.recorder.internal.packed.Merging;
import dev.lagotto.recorder.internal.packed.PackedMap;
import dev.lagotto.recorder.internal.packed.Shelf;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * All that one run recorded, or the sum of several runs. The rows of each test are stored packed, so iterate over
 * {@code executions} and over a test's specializations rather than look keys up in them.
 *
 * @param nodes each node class that ran; two versions of one class stay apart
 * @param executions the executions of specializations, split by where they ran
 * @param instructions the executions of Bytecode DSL instructions, split likewise
 * @param tests what each test did, by its name
 * @param counters the values of named counters
 * @param elapsed for how long the runs recorded, in sum
 * @param uncounted the generated classes that were not instrumented
 * @param runs how each part of the data was made
 */
public record RunData(
        Map<NodeId, NodeData> nodes,
        Map<Origin, Long> executions,
        Map<Origin, Long> instructions,
        Map<String, TestData> tests,
        Map<CounterId, Long> counters,
        Duration elapsed,
        Set<Uncounted> uncounted,
        Set<Run> runs) {
    /** Nothing was recorded. */
    public static final RunData EMPTY = builder().build();

    /** Copies the collections. */
    public RunData {
        nodes = Merging.frozen(nodes);
        executions = Executions.of(executions);
        instructions = Merging.frozen(instructions);
        tests = Merging.frozen(tests);
        counters = Merging.frozen(counters);
        uncounted = Merging.frozen(uncounted);
        runs = Merging.frozen(runs);
    }

    /** Data that does not tell how it was made. */
    public RunData(
            Map<NodeId, NodeData> nodes,
            Map<Origin, Long> executions,
            Map<Origin, Long> instructions,
            Map<String, TestData> tests,
            Map<CounterId, Long> counters,
            Duration elapsed,
            Set<Uncounted> uncounted) {
        this(nodes, executions, instructions, tests, counters, elapsed, uncounted, Set.of());
    }

    /** The same data, as that of one run. */
    public RunData madeBy(Run run) {
        return new RunData(nodes, executions, instructions, tests, counters, elapsed, uncounted, Set.of(run));
    }

    /** The executions of one test. The empty name gives what ran outside tests. */
    public Map<Origin, Long> executionsOf(String test) {
        return Executions.of(executions).byTest.getOrDefault(test, Map.of());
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
        private final Shelf shelf = new Shelf();
        private final Map<NodeId, NodeData> nodes = new LinkedHashMap<>();
        private final Executions.Sum executions = new Executions.Sum(shelf);
        private final Set<Run> runs = new LinkedHashSet<>();
        private final Map<Origin, Long> instructions = new LinkedHashMap<>();
        private final Map<String, TestData> tests = new LinkedHashMap<>();
        private final Map<CounterId, Long> counters = new LinkedHashMap<>();
        private final Set<Uncounted> uncounted = new LinkedHashSet<>();
        private Duration elapsed = Duration.ZERO;

        private Builder() {}

        /** Adds a whole run. */
        public Builder add(RunData run) {
            // No lambdas: each would slow a short run's exit.
            for (NodeData node : run.nodes.values()) {
                add(node);
            }
            for (var test : Executions.of(run.executions).byTest.entrySet()) {
                addExecutions(test.getKey(), test.getValue());
            }
            for (var row : run.instructions.entrySet()) {
                addInstructions(row.getKey(), row.getValue());
            }
            for (TestData test : run.tests.values()) {
                add(test);
            }
            for (var counter : run.counters.entrySet()) {
                addCounter(counter.getKey(), counter.getValue());
            }
            runs.addAll(run.runs);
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
            TestData sum = known == null ? test : known.plus(test);
            if (!(sum.specializations() instanceof PackedMap)) {
                sum = new TestData(sum.name(), sum.failed(), PackedMap.OfUses.pack(sum.specializations(), shelf));
            }
            tests.put(test.name(), sum);
            return this;
        }

        /** Adds a class that was not instrumented. */
        public Builder add(Uncounted type) {
            uncounted.add(type);
            return this;
        }

        /** Adds executions of a specialization. */
        public Builder addExecutions(Origin origin, long count) {
            executions.add(origin, count);
            return this;
        }

        /** Adds executions that are all of one test. That takes far less memory than adding them one by one. */
        public Builder addExecutions(String test, Map<Origin, Long> counts) {
            executions.add(test, counts);
            return this;
        }

        /** Adds how a part of the data was made. */
        public Builder add(Run run) {
            runs.add(run);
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
            return new RunData(nodes, executions.build(), instructions, tests, counters, elapsed, uncounted, runs);
        }

        private <K> Builder addTo(Map<K, Long> counts, K key, long count) {
            counts.put(key, Math.addExact(counts.getOrDefault(key, 0L), count));
            return this;
        }
    }
}
