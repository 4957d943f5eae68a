package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what a check found wrong with one node, and which of its lines show it. */
final class Findings {
    private final List<String> clauses = new ArrayList<>();
    private final Set<String> marked = new HashSet<>();
    private Failure.@Nullable Comparison comparison;

    void add(String clause) {
        clauses.add(clause);
    }

    /** Adds a clause about one specialization, such as "is active", and marks its line. */
    void add(SpecializationState specialization, String predicate) {
        add(specialization.name() + " " + predicate);
        mark(specialization.name());
    }

    void mark(String specialization) {
        marked.add(specialization);
    }

    void compare(String actual, String expected) {
        comparison = new Failure.Comparison(actual, expected);
    }

    Failure toFailure(NodeSnapshot node, String expectation) {
        return new Failure(
                node.nodeClass().getSimpleName(),
                expectation,
                List.copyOf(clauses),
                List.of(NodeText.describe(node, marked)),
                comparison);
    }
}
