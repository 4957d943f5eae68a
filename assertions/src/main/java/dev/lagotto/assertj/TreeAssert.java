package dev.lagotto.assertj;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.node.MorphismCheck;
import dev.lagotto.assertions.internal.node.NodeCheck;
import dev.lagotto.assertions.internal.node.OnlyActiveCheck;
import dev.lagotto.assertions.internal.program.NoGenericNodeCheck;
import dev.lagotto.assertions.internal.program.SelectionCheck;
import dev.lagotto.assertions.internal.program.SelectionCheck.Quantifier;
import dev.lagotto.assertions.internal.program.TreeChangeCheck;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on the DSL nodes that a {@link TreeSnapshot} selects. Stateless nodes are skipped. Every check but
 * {@link #isUninitialized} fails if no selected node has specialized, since it would pass on nothing. One whose
 * answer rests on seeing every node is refused if the snapshot {@linkplain TreeSnapshot#whyIncomplete may lack some}.
 */
public class TreeAssert extends CheckingAssert<TreeAssert, TreeSnapshot> {
    private @Nullable TreeSnapshot beforeStep;
    private @Nullable TreeSnapshot afterStep;

    /** Prefer {@link NodeAssertions#assertThat(TreeSnapshot)}. Soft assertions call this. */
    public TreeAssert(TreeSnapshot actual) {
        super(actual, TreeAssert.class);
    }

    /** Verifies that no selected node has specialized: the code that they stand for did not run. */
    public TreeAssert isUninitialized() {
        return verify(every(MorphismCheck.is(true, Morphism.UNINITIALIZED)));
    }

    /** Verifies that every selected node is monomorphic. One that never ran is not. */
    public TreeAssert isMonomorphic() {
        return verify(every(MorphismCheck.is(true, Morphism.MONOMORPHIC)));
    }

    /** Verifies that every selected node is monomorphic on this specialization. */
    public TreeAssert isMonomorphicOn(String specialization) {
        return verify(every(MorphismCheck.monomorphicOn(true, specialization)));
    }

    /** Verifies that exactly these are active in every selected node. */
    public TreeAssert hasOnlyActive(String... specializations) {
        return verify(every(new OnlyActiveCheck(true, specializations)));
    }

    /** Verifies that no selected node is megamorphic. A hand-written cache has no state that Lagotto can read: name the node classes that run its generic case, and any node of those counts as megamorphic. */
    public TreeAssert hasNoMegamorphicNodes(Class<?>... megamorphicClasses) {
        return verify(new NoGenericNodeCheck(false, megamorphicClasses));
    }

    /** Like {@link #hasNoMegamorphicNodes}, and no selected node may be polymorphic either. */
    public TreeAssert hasNoPolymorphicNodes(Class<?>... megamorphicClasses) {
        return verify(new NoGenericNodeCheck(true, megamorphicClasses));
    }

    /** Verifies that every selected node passes the assertions of the callback. */
    public TreeAssert allSatisfy(Consumer<? super NodeSnapshotAssert> requirements) {
        return verify(new SelectionCheck(Quantifier.EVERY, new CallbackCheck(requirements)));
    }

    /** Verifies that at least one selected node passes the assertions of the callback. */
    public TreeAssert anySatisfy(Consumer<? super NodeSnapshotAssert> requirements) {
        return verify(new SelectionCheck(Quantifier.SOME, new CallbackCheck(requirements)));
    }

    /** Verifies that no selected node passes the assertions of the callback. */
    public TreeAssert noneSatisfy(Consumer<? super NodeSnapshotAssert> requirements) {
        return verify(new SelectionCheck(Quantifier.NO, new CallbackCheck(requirements)));
    }

    /** Runs a step, such as a second run of the program. Later checks see the same selection as that step left it. */
    public TreeAssert when(ThrowingCallable step) {
        TreeSnapshot before = tree().retake();
        beforeStep = before;
        try {
            run(step);
        } catch (AssertionError failedInStep) {
            // A soft assertion goes on from here, and must not check the step before this one.
            afterStep = before.retake();
            throw failedInStep;
        }
        afterStep = before.retake();
        return myself;
    }

    /** Verifies that the last step changed no selected node, and added or removed none, hand-written ones included. */
    public TreeAssert changesNothing() {
        return verify(new TreeChangeCheck(false, afterStep(beforeStep)));
    }

    /** The negation of {@link #changesNothing}. */
    public TreeAssert changesState() {
        return verify(new TreeChangeCheck(true, afterStep(beforeStep)));
    }

    private static SelectionCheck every(NodeCheck check) {
        return new SelectionCheck(Quantifier.EVERY, check);
    }

    private TreeAssert verify(Check<TreeSnapshot> check) {
        return verify(check, tree());
    }

    private TreeSnapshot tree() {
        return afterStep != null ? afterStep : Arguments.required(actual, "the tree snapshot");
    }
}
