package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Uncounted;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How often specializations, or the instructions of a Bytecode DSL interpreter, ran. It is immutable, and may be
 * grouped into a tree of histograms.
 *
 * <p>An execution is a call of the specialization method that does not end in its {@code rewriteOn} exception. The
 * methods that take a class throw {@link MisuseException} for a name that it does not declare, and for a class that
 * was not instrumented. They never answer 0 for what was not counted.
 */
public final class Histogram {
    private final Catalog catalog;
    private final GroupTree tree;

    /** Whether it has all that its classes ran. A group does not, so it knows nothing of instances. */
    private final boolean whole;

    private final @Nullable Histogram withUnclaimed;

    private Histogram(Catalog catalog, GroupTree tree, boolean whole, @Nullable Histogram withUnclaimed) {
        this.withUnclaimed = withUnclaimed;
        this.catalog = catalog;
        this.tree = tree;
        this.whole = whole;
    }

    /** The specializations that a run executed. */
    public static Histogram of(RunData run) {
        return ungrouped(Catalog.ofSpecializations(run), run.executions());
    }

    /** The instructions that a run executed. */
    public static Histogram ofInstructions(RunData run) {
        return ofInstructions(run.instructions());
    }

    /** Instructions that were counted elsewhere. */
    public static Histogram ofInstructions(Map<Origin, Long> counts) {
        Map<Origin, Long> copy = new LinkedHashMap<>(counts);
        return ungrouped(Catalog.ofInstructions(copy), copy);
    }

    private static Histogram ungrouped(Catalog catalog, Map<Origin, Long> counts) {
        return new Histogram(catalog, GroupTree.of(counts, catalog), true, null);
    }

    /** The counts of a parallel test, and the same with those of the threads that no test claims. */
    static Histogram ofParallelTest(RunData own, RunData unclaimed) {
        Histogram histogram = of(own);
        return unclaimed.isEmpty()
                ? histogram
                : new Histogram(
                        histogram.catalog,
                        histogram.tree,
                        true,
                        of(RunData.builder().add(own).add(unclaimed).build()));
    }

    /**
     * For a {@link Recording#forParallelTest}, adds what ran meanwhile on threads that no test has claimed, and so may
     * be this test's work. Any other histogram gives itself.
     */
    public Histogram withUnclaimed() {
        return withUnclaimed == null ? this : withUnclaimed;
    }

    /** How often a specialization ran: uncached, and in a subclass that inherits it, too. */
    public long executions(Class<?> nodeClass, String specialization) {
        return whole
                ? catalog.specialization(nodeClass, specialization).stats().executions()
                : sum(catalog.rows(nodeClass, specialization));
    }

    /** How often any specialization of a class ran. */
    public long executions(Class<?> nodeClass) {
        return sum(catalog.rows(nodeClass));
    }

    /** How many nodes ran a specialization. An uncached node is one of them. */
    public long instances(Class<?> nodeClass, String specialization) {
        return specialization(nodeClass, specialization).stats().instances();
    }

    /** How many calls of a specialization ended in its {@code rewriteOn} exception. */
    public long rewrites(Class<?> nodeClass, String specialization) {
        return specialization(nodeClass, specialization).rewrites();
    }

    /** How often the uncached version of a class ran a specialization. */
    public long uncachedExecutions(Class<?> nodeClass, String specialization) {
        return specialization(nodeClass, specialization).uncachedExecutions();
    }

    /** All that is known of a specialization; zeros if it never ran. */
    public SpecializationData specialization(Class<?> nodeClass, String specialization) {
        requireWhole();
        return catalog.specialization(nodeClass, specialization);
    }

    /** The node classes that ran, hottest last. */
    public List<NodeData> nodes() {
        requireWhole();
        return catalog.nodes();
    }

    /** The classes that were loaded but not instrumented. What they ran is missing here. */
    public List<Uncounted> uncounted() {
        return catalog.uncounted;
    }

    /** The part of this histogram that is about one node class. */
    public Histogram only(Class<?> nodeClass) {
        Catalog narrowed = catalog.only(nodeClass);
        return new Histogram(
                narrowed, tree.only(narrowed), whole, withUnclaimed == null ? null : withUnclaimed.only(nodeClass));
    }

    /** The same counts as a tree, with one level for each grouping. It replaces any earlier grouping. */
    public Histogram groupBy(Grouping... levels) {
        return new Histogram(
                catalog,
                tree.groupedBy(List.of(levels)),
                whole,
                withUnclaimed == null ? null : withUnclaimed.groupBy(levels));
    }

    /** The groups of the next level by name, busiest first. Empty for a leaf. */
    public Map<String, Histogram> groups() {
        Map<String, Histogram> groups = new LinkedHashMap<>();
        tree.groups().keySet().forEach(name -> groups.put(name, part(name)));
        return Collections.unmodifiableMap(groups);
    }

    /** One group of the next level. It is misuse to ask for one that does not exist. */
    public Histogram group(String name) {
        if (tree.hasLostOrigins() && !name.equals(Origin.OTHER)) {
            throw new MisuseException("the group " + name
                    + " may lack executions: the recording passed its limit of roots, sources and threads, and added up the rest as "
                    + Origin.OTHER + "; record less at a time, or name the tests");
        }
        if (!tree.groups().containsKey(name)) {
            throw new MisuseException("no group " + name + " in this histogram; "
                    + (tree.levels.isEmpty()
                            ? "call groupBy first"
                            : Names.suggestion(name, tree.groups().keySet())));
        }
        return part(name);
    }

    /** The sum of all counts. */
    public long total() {
        return tree.total();
    }

    /** The count of each row that ran, busiest first. A row is an instruction, or named like {@code AddNode.doInt}. */
    public Map<String, Long> counts() {
        return tree.counts();
    }

    /** The count of one row. It is misuse to name one that the whole histogram does not know. */
    public long count(String row) {
        return tree.counts().getOrDefault(catalog.requireRow(row), 0L);
    }

    /** The counts of one row across the leaves of the tree in which it ran. */
    public LongSummaryStatistics statistics(String row) {
        return tree.statistics().getOrDefault(catalog.requireRow(row), new LongSummaryStatistics());
    }

    /** Whether nothing ran. */
    public boolean isEmpty() {
        return total() == 0 && (!whole || catalog.nodes().isEmpty());
    }

    /** Prints {@link #toString}, and flushes. */
    public void print(PrintStream out) {
        out.print(toString().replace("\n", System.lineSeparator()));
        out.flush();
    }

    /** Writes {@link #toString}, and flushes. */
    public void print(Writer out) throws IOException {
        out.write(toString().replace("\n", System.lineSeparator()));
        out.flush();
    }

    /** A header and one line for each specialization; if grouped, for each row of each leaf. */
    public String toCsv() {
        return showsInstances() ? HistogramText.csv(catalog.nodes()) : HistogramText.csv(tree, catalog);
    }

    /** One block for each node class, hottest last; if grouped, one indented table. With no data it says why. */
    @Override
    public String toString() {
        String text = isEmpty()
                ? catalog.whyEmpty() + "\n"
                : showsInstances() ? catalog.blocks() : HistogramText.table(tree, catalog);
        return text + HistogramText.uncounted(catalog.uncounted);
    }

    private Histogram part(String name) {
        return new Histogram(
                catalog,
                Objects.requireNonNull(tree.groups().get(name)),
                false,
                withUnclaimed == null ? null : withUnclaimed.part(name));
    }

    private long sum(Set<GroupTree.Row> rows) {
        return rows.stream().mapToLong(row -> tree.rows().getOrDefault(row, 0L)).sum();
    }

    private boolean showsInstances() {
        return whole && !catalog.ofInstructions && tree.levels.isEmpty();
    }

    private void requireWhole() {
        if (!whole) {
            throw new MisuseException("a group knows executions only; ask the histogram that it is part of");
        }
    }
}
