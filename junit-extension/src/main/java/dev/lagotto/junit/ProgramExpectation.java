package dev.lagotto.junit;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.node.MorphismCheck;
import dev.lagotto.assertions.internal.node.OnlyActiveCheck;
import dev.lagotto.assertions.internal.program.NoGenericNodeCheck;
import dev.lagotto.assertions.internal.program.SelectionCheck;
import dev.lagotto.assertions.internal.program.SelectionCheck.Quantifier;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.ArrayList;
import java.util.List;

/** What an {@link ExpectProgram} means. */
final class ProgramExpectation {
    private ProgramExpectation() {}

    static TreeSnapshot select(ExpectProgram expectation, List<WatchedContext> contexts) {
        if (contexts.size() != 1) {
            throw new MisuseException(
                    contexts.isEmpty()
                            ? "@ExpectProgram has no program to check; add a field or a parameter with @ContextUnderTest"
                            : "@ExpectProgram cannot tell which of " + contexts.size()
                                    + " contexts to check; use assertThat(TreeSnapshot.of(context)) in the test");
        }
        TreeSnapshot tree = TreeSnapshot.of(contexts.get(0).get());
        if (!expectation.nodeClass().isEmpty()) {
            tree = tree.ofClass(expectation.nodeClass());
        }
        if (!expectation.root().isEmpty()) {
            tree = tree.inRoot(expectation.root());
        }
        if (expectation.source().isEmpty()) {
            return expectation.line() == 0 ? tree : tree.atLine(expectation.line());
        } else if (expectation.line() == 0) {
            throw new MisuseException("@ExpectProgram names a source and no line in it; set line too");
        }
        return tree.atLine(expectation.source(), expectation.line());
    }

    static List<Check<TreeSnapshot>> checks(ExpectProgram expectation) {
        List<Check<TreeSnapshot>> checks = new ArrayList<>();
        if (!expectation.monomorphicOn().isEmpty()) {
            checks.add(new SelectionCheck(
                    Quantifier.EVERY, MorphismCheck.monomorphicOn(true, expectation.monomorphicOn())));
        }
        if (NodeExpectation.isSet(expectation.active())) {
            checks.add(new SelectionCheck(Quantifier.EVERY, new OnlyActiveCheck(true, expectation.active())));
        }
        if (expectation.noMegamorphic() || expectation.noPolymorphic() || expectation.megamorphicClasses().length > 0) {
            checks.add(new NoGenericNodeCheck(expectation.noPolymorphic(), expectation.megamorphicClasses()));
        }
        if (checks.isEmpty()) {
            throw new MisuseException(
                    "@ExpectProgram expects nothing; set monomorphicOn, active, noMegamorphic or noPolymorphic");
        }
        return checks;
    }
}
