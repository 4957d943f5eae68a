package dev.lagotto.assertj;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.node.CachedNodeCheck;
import dev.lagotto.assertions.internal.node.CachedValueCheck;
import dev.lagotto.assertions.internal.node.ChangeCheck;
import dev.lagotto.assertions.internal.node.EntriesAddedCheck;
import dev.lagotto.assertions.internal.node.InstancesCheck;
import dev.lagotto.assertions.internal.node.MorphismCheck;
import dev.lagotto.assertions.internal.node.NodeCheck;
import dev.lagotto.assertions.internal.node.OnlyActiveCheck;
import dev.lagotto.assertions.internal.node.ReplacedAfterRunningCheck;
import dev.lagotto.assertions.internal.node.StatusCheck;
import dev.lagotto.assertions.internal.node.StepCheck;
import dev.lagotto.assertions.internal.node.TransitionCheck;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on the state of one Truffle DSL node, and on what a step does to it.
 *
 * <p>A specialization is named by its method, and an overload with its parameter types: {@code "doIt(int)"}. A wrong
 * name, or a node that cannot be read, throws {@link MisuseException}, from a negated check too.
 *
 * @param <SELF> the assertion's own type
 * @param <ACTUAL> the type of the value under test
 */
public abstract class AbstractNodeAssert<SELF extends AbstractNodeAssert<SELF, ACTUAL>, ACTUAL>
        extends CheckingAssert<SELF, ACTUAL> {
    private @Nullable Node inlineTarget;
    private @Nullable NodeChanges lastStep;

    AbstractNodeAssert(ACTUAL actual, Class<?> selfType) {
        super(actual, selfType);
    }

    /** Verifies that the node has no state yet. */
    public SELF isUninitialized() {
        return verify(MorphismCheck.is(true, Morphism.UNINITIALIZED));
    }

    /** Verifies that the node has specialized, even if no instance is live now. */
    public SELF isInitialized() {
        return verify(MorphismCheck.is(false, Morphism.UNINITIALIZED));
    }

    /** Verifies that the node has one live instance in all, and does not run its generic case. */
    public SELF isMonomorphic() {
        return verify(MorphismCheck.is(true, Morphism.MONOMORPHIC));
    }

    /** The negation of {@link #isMonomorphic}. */
    public SELF isNotMonomorphic() {
        return verify(MorphismCheck.is(false, Morphism.MONOMORPHIC));
    }

    /** Verifies that the node is monomorphic, and that its one instance is of this specialization. */
    public SELF isMonomorphicOn(String specialization) {
        return verify(MorphismCheck.monomorphicOn(true, specialization));
    }

    /** The negation of {@link #isMonomorphicOn}. */
    public SELF isNotMonomorphicOn(String specialization) {
        return verify(MorphismCheck.monomorphicOn(false, specialization));
    }

    /** Verifies that the node has several live instances, and does not run its generic case. */
    public SELF isPolymorphic() {
        return verify(MorphismCheck.is(true, Morphism.POLYMORPHIC));
    }

    /** The negation of {@link #isPolymorphic}. A megamorphic node passes. */
    public SELF isNotPolymorphic() {
        return verify(MorphismCheck.is(false, Morphism.POLYMORPHIC));
    }

    /** Verifies that the node runs its generic case, as {@link Morphism#MEGAMORPHIC} defines it. */
    public SELF isMegamorphic() {
        return verify(MorphismCheck.is(true, Morphism.MEGAMORPHIC));
    }

    /** The negation of {@link #isMegamorphic}. */
    public SELF isNotMegamorphic() {
        return verify(MorphismCheck.is(false, Morphism.MEGAMORPHIC));
    }

    /** Verifies that each of these is active. Others may be too. */
    public SELF hasActive(String... specializations) {
        return verify(StatusCheck.active(true, specializations));
    }

    /** Verifies that none of these is active. */
    public SELF doesNotHaveActive(String... specializations) {
        return verify(StatusCheck.active(false, specializations));
    }

    /** Verifies that exactly these are active, in any order. */
    public SELF hasOnlyActive(String... specializations) {
        return verify(new OnlyActiveCheck(true, specializations));
    }

    /** The negation of {@link #hasOnlyActive}. */
    public SELF doesNotHaveOnlyActive(String... specializations) {
        return verify(new OnlyActiveCheck(false, specializations));
    }

    /** Verifies that an active specialization shuts each of these out now. They need never have run. */
    public SELF hasReplaced(String... specializations) {
        return verify(StatusCheck.replaced(true, specializations));
    }

    /** Verifies that none of these is replaced. */
    public SELF doesNotHaveReplaced(String... specializations) {
        return verify(StatusCheck.replaced(false, specializations));
    }

    /** Verifies that each of these ran on the node, and was then replaced. This needs an open recording. */
    public SELF hasReplacedAfterRunning(String... specializations) {
        return verify(new ReplacedAfterRunningCheck(true, specializations));
    }

    /** Verifies that none of these ran on the node and was then replaced. This needs an open recording. */
    public SELF doesNotHaveReplacedAfterRunning(String... specializations) {
        return verify(new ReplacedAfterRunningCheck(false, specializations));
    }

    /** Verifies that each of these threw its {@code rewriteOn} exception. */
    public SELF hasRewritten(String... specializations) {
        return verify(StatusCheck.rewritten(true, specializations));
    }

    /** Verifies that none of these is rewritten. */
    public SELF doesNotHaveRewritten(String... specializations) {
        return verify(StatusCheck.rewritten(false, specializations));
    }

    /** Verifies that each of these is replaced or rewritten, so that it cannot activate now. */
    public SELF hasExcluded(String... specializations) {
        return verify(StatusCheck.excluded(true, specializations));
    }

    /** Verifies that none of these is replaced or rewritten. */
    public SELF doesNotHaveExcluded(String... specializations) {
        return verify(StatusCheck.excluded(false, specializations));
    }

    /** Verifies the number of live cache entries: 1 if it is active and has no cache, 0 if it is inactive. */
    public SELF hasInstances(String specialization, int count) {
        return verify(new InstancesCheck(true, specialization, count));
    }

    /** The negation of {@link #hasInstances}. */
    public SELF doesNotHaveInstances(String specialization, int count) {
        return verify(new InstancesCheck(false, specialization, count));
    }

    /** Verifies that some live entry holds an equal value in this cached parameter. Arrays compare by content. */
    public SELF hasCachedValue(String specialization, String parameter, @Nullable Object value) {
        return verify(CachedValueCheck.inAnyEntry(true, specialization, parameter, value));
    }

    /** Verifies that no live entry holds an equal value here, nor one that only looks equal, as 1L does to 1. */
    public SELF doesNotHaveCachedValue(String specialization, String parameter, @Nullable Object value) {
        return verify(CachedValueCheck.inAnyEntry(false, specialization, parameter, value));
    }

    /** Verifies that the live entries hold exactly these values in this cached parameter, the oldest first. */
    public SELF hasCachedValues(String specialization, String parameter, @Nullable Object... values) {
        return verify(CachedValueCheck.inOrder(true, specialization, parameter, values));
    }

    /** The negation of {@link #hasCachedValues}. */
    public SELF doesNotHaveCachedValues(String specialization, String parameter, @Nullable Object... values) {
        return verify(CachedValueCheck.inOrder(false, specialization, parameter, values));
    }

    /** Verifies that the specialization has a live entry, and runs the callback on the cached node of its oldest. */
    public SELF hasCachedNode(
            String specialization, String parameter, Consumer<? super NodeSnapshotAssert> requirements) {
        return hasCachedNode(specialization, parameter, 0, requirements);
    }

    /** Verifies that the specialization has this live entry, and runs the callback on its cached node. 0 is the oldest. */
    public SELF hasCachedNode(
            String specialization, String parameter, int entry, Consumer<? super NodeSnapshotAssert> requirements) {
        Arguments.required(requirements, "the callback");
        CachedNodeCheck check = new CachedNodeCheck(specialization, parameter, entry);
        NodeSnapshot node = snapshot();
        verify(check, node);
        NodeSnapshotAssert nested = new NodeSnapshotAssert(check.cachedNode(node));
        nested.info.description("%s", (info.hasDescription() ? info.descriptionText() + ", " : "") + check.place(node));
        nested.info.overridingErrorMessage(info.overridingErrorMessage());
        requirements.accept(nested);
        return myself;
    }

    /**
     * Runs a step, such as one execution of the node. Checks such as {@link #activates} then look at what it changed,
     * and all others at the state after it.
     */
    public SELF when(ThrowingCallable step) {
        NodeSnapshot before = snapshot().retake();
        try {
            run(step);
        } catch (AssertionError failedInStep) {
            // A soft assertion goes on from here, and must not check the step before this one.
            lastStep = before.retake().changesSince(before);
            throw failedInStep;
        }
        lastStep = before.retake().changesSince(before);
        return myself;
    }

    /** Verifies that each of these was inactive before the last step, and is active after it. */
    public SELF activates(String... specializations) {
        return verifyStep(TransitionCheck.activates(true, specializations));
    }

    /** Verifies that the last step activated none of these, not even for a while. */
    public SELF doesNotActivate(String... specializations) {
        return verifyStep(TransitionCheck.activates(false, specializations));
    }

    /** Verifies that each of these was active before the last step, and is replaced after it. */
    public SELF replaces(String... specializations) {
        return verifyStep(TransitionCheck.replaces(true, specializations));
    }

    /** Verifies that the last step replaced none of these. */
    public SELF doesNotReplace(String... specializations) {
        return verifyStep(TransitionCheck.replaces(false, specializations));
    }

    /** Verifies that each of these threw its {@code rewriteOn} exception in the last step. */
    public SELF rewrites(String... specializations) {
        return verifyStep(TransitionCheck.rewrites(true, specializations));
    }

    /** Verifies that the last step rewrote none of these. */
    public SELF doesNotRewrite(String... specializations) {
        return verifyStep(TransitionCheck.rewrites(false, specializations));
    }

    /** Verifies that the last step added exactly so many entries to this specialization's cache. */
    public SELF addsEntries(String specialization, int count) {
        return verifyStep(new EntriesAddedCheck(specialization, count));
    }

    /** Verifies that the last step changed nothing: no specialization, entry, nested node, implicit cast or profile. */
    public SELF changesNothing() {
        return verifyStep(new ChangeCheck(false));
    }

    /** The negation of {@link #changesNothing}. */
    public SELF changesState() {
        return verifyStep(new ChangeCheck(true));
    }

    private SELF verify(NodeCheck check) {
        return verify(check, snapshot());
    }

    private SELF verifyStep(StepCheck check) {
        return verify(check, afterStep(lastStep));
    }

    private NodeSnapshot snapshot() {
        if (actual instanceof NodeSnapshot taken) {
            return lastStep == null ? taken : lastStep.after();
        }
        Node node = (Node) Arguments.required(actual, "the node");
        return inlineTarget == null ? NodeSnapshot.of(node) : NodeSnapshot.of(inlineTarget, node);
    }

    final SELF inlinedInto(Node target) {
        inlineTarget = Arguments.required(target, "the inline target");
        return myself;
    }
}
