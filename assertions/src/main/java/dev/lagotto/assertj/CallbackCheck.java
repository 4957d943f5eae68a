package dev.lagotto.assertj;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.assertions.internal.Undecided;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A user's callback of assertions as a check. It runs once for each node, since it may have effects. */
final class CallbackCheck extends Check<NodeSnapshot> {
    private final Consumer<? super NodeSnapshotAssert> requirements;
    private final IdentityHashMap<NodeSnapshot, Optional<Failure>> outcomes = new IdentityHashMap<>();

    CallbackCheck(Consumer<? super NodeSnapshotAssert> requirements) {
        this.requirements = Arguments.required(requirements, "the callback");
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        return outcomes.computeIfAbsent(node, this::run).isEmpty();
    }

    private Optional<Failure> run(NodeSnapshot node) {
        NodeSnapshotAssert assertion = new NodeSnapshotAssert(node);
        try {
            requirements.accept(assertion);
            return Optional.empty();
        } catch (Undecided neitherWay) {
            throw neitherWay;
        } catch (AssertionError error) {
            Failure own = assertion.lastFailure();
            String message = String.valueOf(error.getMessage()).strip();
            String headline = own == null
                    ? message.split("\\R\\R", 2)[0].replaceAll("\\s+", " ")
                    : "expected " + own.expectation() + ", but " + String.join(", and ", own.findings());
            List<String> details = own == null ? List.of(NodeText.describe(node, Set.of())) : own.details();
            return Optional.of(new Failure(subject(), expectation(), List.of(headline), details, null));
        }
    }

    @Override
    public String subject() {
        return "a node";
    }

    @Override
    public String expectation() {
        return "to pass the given assertions";
    }

    @Override
    public Failure explain(NodeSnapshot node) {
        return outcomes.computeIfAbsent(node, this::run).orElseThrow();
    }
}
