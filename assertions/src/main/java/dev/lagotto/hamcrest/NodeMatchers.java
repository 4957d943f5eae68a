package dev.lagotto.hamcrest;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.assertions.internal.node.CachedNodeCheck;
import dev.lagotto.assertions.internal.node.CachedValueCheck;
import dev.lagotto.assertions.internal.node.InstancesCheck;
import dev.lagotto.assertions.internal.node.MorphismCheck;
import dev.lagotto.assertions.internal.node.OnlyActiveCheck;
import dev.lagotto.assertions.internal.node.ReplacedAfterRunningCheck;
import dev.lagotto.assertions.internal.node.StatusCheck;
import dev.lagotto.assertions.internal.node.UnchangedSinceCheck;
import dev.lagotto.assertions.internal.program.NoGenericNodeCheck;
import dev.lagotto.assertions.internal.program.SelectionCheck;
import dev.lagotto.assertions.internal.program.SelectionCheck.Quantifier;
import dev.lagotto.assertions.internal.program.TreeChangeCheck;
import dev.lagotto.assertions.internal.recording.AbsenceCheck;
import dev.lagotto.assertions.internal.recording.AbsenceCheck.Event;
import dev.lagotto.assertions.internal.recording.ExecutionsCheck;
import dev.lagotto.assertions.internal.recording.RanCheck;
import dev.lagotto.assertions.internal.recording.ReplacementSeenCheck;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import org.hamcrest.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Lagotto's Hamcrest matchers, for Hamcrest 1.3 and later.
 *
 * <pre>{@code
 * assertThat(node, allOf(hasOnlyActive("doGeneric"), hasReplaced("doInt")));
 * }</pre>
 *
 * <p>A matcher of one node takes a {@link Node}, a {@link NodeSnapshot}, an {@link InlinedNode} or a
 * {@link DrivenNode}. A matcher of many
 * takes a {@link TreeSnapshot}, and one of counts a {@link Recording} or a {@link Histogram}.
 *
 * <p>Anything else, null and a wrong name throw {@link MisuseException}, and a selection in
 * which no node has specialized, like an empty recording, throws {@link AssertionError}: neither passes under {@code not(...)}. Hamcrest's
 * {@code not} cannot show the node when it fails, so each matcher has a negation here that does.
 */
public final class NodeMatchers {
    private NodeMatchers() {}

    /** Matches if the node has no state yet. */
    public static <T> Matcher<T> isUninitialized() {
        return new NodeMatcher<>(MorphismCheck.is(true, Morphism.UNINITIALIZED));
    }

    /** Matches if the node has specialized, even if no instance is live now. */
    public static <T> Matcher<T> isInitialized() {
        return new NodeMatcher<>(MorphismCheck.is(false, Morphism.UNINITIALIZED));
    }

    /** Matches if the node has one live instance in all, and does not run its generic case. */
    public static <T> Matcher<T> isMonomorphic() {
        return new NodeMatcher<>(MorphismCheck.is(true, Morphism.MONOMORPHIC));
    }

    /** The negation of {@link #isMonomorphic}. */
    public static <T> Matcher<T> isNotMonomorphic() {
        return new NodeMatcher<>(MorphismCheck.is(false, Morphism.MONOMORPHIC));
    }

    /** Matches if the node is monomorphic, and that its one instance is of this specialization. */
    public static <T> Matcher<T> isMonomorphicOn(String specialization) {
        return new NodeMatcher<>(MorphismCheck.monomorphicOn(true, specialization));
    }

    /** The negation of {@link #isMonomorphicOn}. */
    public static <T> Matcher<T> isNotMonomorphicOn(String specialization) {
        return new NodeMatcher<>(MorphismCheck.monomorphicOn(false, specialization));
    }

    /** Matches if the node has several live instances, and does not run its generic case. */
    public static <T> Matcher<T> isPolymorphic() {
        return new NodeMatcher<>(MorphismCheck.is(true, Morphism.POLYMORPHIC));
    }

    /** The negation of {@link #isPolymorphic}. A megamorphic node passes. */
    public static <T> Matcher<T> isNotPolymorphic() {
        return new NodeMatcher<>(MorphismCheck.is(false, Morphism.POLYMORPHIC));
    }

    /** Matches if the node runs its generic case, as {@link Morphism#MEGAMORPHIC} defines it. */
    public static <T> Matcher<T> isMegamorphic() {
        return new NodeMatcher<>(MorphismCheck.is(true, Morphism.MEGAMORPHIC));
    }

    /** The negation of {@link #isMegamorphic}. */
    public static <T> Matcher<T> isNotMegamorphic() {
        return new NodeMatcher<>(MorphismCheck.is(false, Morphism.MEGAMORPHIC));
    }

    /** Matches if each of these is active. Others may be too. */
    public static <T> Matcher<T> hasActive(String... specializations) {
        return new NodeMatcher<>(StatusCheck.active(true, specializations));
    }

    /** Matches if none of these is active. */
    public static <T> Matcher<T> doesNotHaveActive(String... specializations) {
        return new NodeMatcher<>(StatusCheck.active(false, specializations));
    }

    /** Matches if exactly these are active, in any order. */
    public static <T> Matcher<T> hasOnlyActive(String... specializations) {
        return new NodeMatcher<>(new OnlyActiveCheck(true, specializations));
    }

    /** The negation of {@link #hasOnlyActive}. */
    public static <T> Matcher<T> doesNotHaveOnlyActive(String... specializations) {
        return new NodeMatcher<>(new OnlyActiveCheck(false, specializations));
    }

    /** Matches if an active specialization shuts each of these out now. They need never have run. */
    public static <T> Matcher<T> hasReplaced(String... specializations) {
        return new NodeMatcher<>(StatusCheck.replaced(true, specializations));
    }

    /** Matches if none of these is replaced. */
    public static <T> Matcher<T> doesNotHaveReplaced(String... specializations) {
        return new NodeMatcher<>(StatusCheck.replaced(false, specializations));
    }

    /** Matches if each of these ran on the node, and was then replaced. This needs an open recording. */
    public static <T> Matcher<T> hasReplacedAfterRunning(String... specializations) {
        return new NodeMatcher<>(new ReplacedAfterRunningCheck(true, specializations));
    }

    /** Matches if none of these ran on the node and was then replaced. This needs an open recording. */
    public static <T> Matcher<T> doesNotHaveReplacedAfterRunning(String... specializations) {
        return new NodeMatcher<>(new ReplacedAfterRunningCheck(false, specializations));
    }

    /** Matches if each of these threw its {@code rewriteOn} exception. */
    public static <T> Matcher<T> hasRewritten(String... specializations) {
        return new NodeMatcher<>(StatusCheck.rewritten(true, specializations));
    }

    /** Matches if none of these is rewritten. */
    public static <T> Matcher<T> doesNotHaveRewritten(String... specializations) {
        return new NodeMatcher<>(StatusCheck.rewritten(false, specializations));
    }

    /** Matches if each of these is replaced or rewritten, so that it cannot activate now. */
    public static <T> Matcher<T> hasExcluded(String... specializations) {
        return new NodeMatcher<>(StatusCheck.excluded(true, specializations));
    }

    /** Matches if none of these is replaced or rewritten. */
    public static <T> Matcher<T> doesNotHaveExcluded(String... specializations) {
        return new NodeMatcher<>(StatusCheck.excluded(false, specializations));
    }

    /** Matches by the number of live cache entries: 1 if it is active and has no cache, 0 if it is inactive. */
    public static <T> Matcher<T> hasInstances(String specialization, int count) {
        return new NodeMatcher<>(new InstancesCheck(true, specialization, count));
    }

    /** The negation of {@link #hasInstances}. */
    public static <T> Matcher<T> doesNotHaveInstances(String specialization, int count) {
        return new NodeMatcher<>(new InstancesCheck(false, specialization, count));
    }

    /** Matches if some live entry holds an equal value in this cached parameter. Arrays compare by content. */
    public static <T> Matcher<T> hasCachedValue(String specialization, String parameter, @Nullable Object value) {
        return new NodeMatcher<>(CachedValueCheck.inAnyEntry(true, specialization, parameter, value));
    }

    /** Matches if no live entry holds an equal value in this cached parameter. */
    public static <T> Matcher<T> doesNotHaveCachedValue(
            String specialization, String parameter, @Nullable Object value) {
        return new NodeMatcher<>(CachedValueCheck.inAnyEntry(false, specialization, parameter, value));
    }

    /** Matches if the live entries hold exactly these values in this cached parameter, the oldest first. */
    public static <T> Matcher<T> hasCachedValues(String specialization, String parameter, @Nullable Object... values) {
        return new NodeMatcher<>(CachedValueCheck.inOrder(true, specialization, parameter, values));
    }

    /** The negation of {@link #hasCachedValues}. */
    public static <T> Matcher<T> doesNotHaveCachedValues(
            String specialization, String parameter, @Nullable Object... values) {
        return new NodeMatcher<>(CachedValueCheck.inOrder(false, specialization, parameter, values));
    }

    /** Matches if the specialization has a live entry, and the cached node of its oldest matches. */
    public static <T> Matcher<T> hasCachedNode(String specialization, String parameter, Matcher<?> matcher) {
        return hasCachedNode(specialization, parameter, 0, matcher);
    }

    /** Matches if the specialization has this live entry, and its cached node matches. 0 is the oldest. */
    public static <T> Matcher<T> hasCachedNode(String specialization, String parameter, int entry, Matcher<?> matcher) {
        return new NodeMatcher<>(
                new NestedCheck(new CachedNodeCheck(specialization, parameter, entry), MatcherCheck.of(matcher)));
    }

    /** Matches a node that is as it was in the earlier snapshot, nested nodes, implicit casts and profiles included. */
    public static <T> Matcher<T> isUnchangedSince(NodeSnapshot earlier) {
        return new NodeMatcher<>(new UnchangedSinceCheck(earlier));
    }

    /** Matches a tree in which no selected node has changed, come or gone since the earlier snapshot. */
    public static <T> Matcher<T> isUnchangedSince(TreeSnapshot earlier) {
        return new TreeMatcher<>(new TreeChangeCheck(false, earlier));
    }

    /** Matches a tree in which every selected node matches. Stateless nodes are skipped. */
    public static <T> Matcher<T> everyNode(Matcher<?> matcher) {
        return new TreeMatcher<>(new SelectionCheck(Quantifier.EVERY, MatcherCheck.of(matcher)));
    }

    /** Matches a tree in which at least one selected node matches. Stateless nodes are skipped. */
    public static <T> Matcher<T> someNode(Matcher<?> matcher) {
        return new TreeMatcher<>(new SelectionCheck(Quantifier.SOME, MatcherCheck.of(matcher)));
    }

    /** Matches a tree in which no selected node matches. Stateless nodes are skipped. */
    public static <T> Matcher<T> noNode(Matcher<?> matcher) {
        return new TreeMatcher<>(new SelectionCheck(Quantifier.NO, MatcherCheck.of(matcher)));
    }

    /**
     * Matches a tree in which no selected node is megamorphic. A hand-written cache has no state that Lagotto can read:
     * name the node classes that run its generic case, and any node of those counts as megamorphic.
     */
    public static <T> Matcher<T> hasNoMegamorphicNodes(Class<?>... megamorphicClasses) {
        return new TreeMatcher<>(new NoGenericNodeCheck(false, megamorphicClasses));
    }

    /** Like {@link #hasNoMegamorphicNodes}, and no selected node may be polymorphic either. */
    public static <T> Matcher<T> hasNoPolymorphicNodes(Class<?>... megamorphicClasses) {
        return new TreeMatcher<>(new NoGenericNodeCheck(true, megamorphicClasses));
    }

    /** Matches a recording or a histogram which shows that the specialization ran so many times, on all nodes of its class together. */
    public static <T> Matcher<T> hasExecutions(Class<?> nodeClass, String specialization, long count) {
        return new HistogramMatcher<>(new ExecutionsCheck(nodeClass, specialization, count));
    }

    /** Matches a recording or a histogram which shows that each of these ran or, with no name, that any specialization of the class did. */
    public static <T> Matcher<T> hasRun(Class<?> nodeClass, String... specializations) {
        return new HistogramMatcher<>(new RanCheck(true, nodeClass, specializations));
    }

    /** Matches a recording or a histogram which shows that none of these ran or, with no name, that no specialization of the class did. */
    public static <T> Matcher<T> neverRan(Class<?> nodeClass, String... specializations) {
        return new HistogramMatcher<>(new RanCheck(false, nodeClass, specializations));
    }

    /** Matches a recording or a histogram which shows that each of these ran on some node of the class, and was then replaced there. */
    public static <T> Matcher<T> hasReplacedAfterRunning(Class<?> nodeClass, String... specializations) {
        return new HistogramMatcher<>(new ReplacementSeenCheck(nodeClass, specializations));
    }

    /** Matches a recording or a histogram which shows that no uncached node or library ran. */
    public static <T> Matcher<T> ranNothingUncached() {
        return new HistogramMatcher<>(new AbsenceCheck(Event.UNCACHED));
    }

    /** Matches a recording or a histogram which shows that no node which had specialized did so again. Call {@link Recording#reset} after the warm-up. */
    public static <T> Matcher<T> respecializedNothing() {
        return new HistogramMatcher<>(new AbsenceCheck(Event.RESPECIALIZATION));
    }

    /** Matches a recording or a histogram which shows that no node specialized, not even a fresh one. Call {@link Recording#reset} after the warm-up. */
    public static <T> Matcher<T> specializedNothing() {
        return new HistogramMatcher<>(new AbsenceCheck(Event.SPECIALIZATION));
    }

    /** Matches a recording or a histogram in which an inline cache overflowed, and each one that did reported polymorphism. */
    public static <T> Matcher<T> reportedEveryOverflow() {
        return new HistogramMatcher<>(new AbsenceCheck(Event.UNREPORTED_OVERFLOW));
    }
}
