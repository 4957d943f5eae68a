package dev.lagotto.hamcrest;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.introspection.TreeSnapshot;
import org.jspecify.annotations.Nullable;

/** Matches the nodes that a tree snapshot selects. */
final class TreeMatcher<T> extends CheckMatcher<T, TreeSnapshot> {
    TreeMatcher(Check<TreeSnapshot> check) {
        super(check);
    }

    @Override
    TreeSnapshot subjectOf(@Nullable Object item) {
        if (item instanceof TreeSnapshot tree) {
            return tree;
        }
        throw wrongType(item, "TreeSnapshot.of(node, call target or context)");
    }
}
